# Needs micromamba, mamba or conda. The first target that needs QGIS installs it under .envs.
CONDA ?= $(firstword $(foreach tool,micromamba mamba conda,$(shell command -v $(tool))))
QGIS ?= 3.44
ENV := $(CURDIR)/.envs/qgis-$(QGIS)
READY := .envs/qgis-$(QGIS).ready
RUN := "$(CONDA)" run $(if $(filter conda,$(notdir $(CONDA))),--no-capture-output) -p "$(ENV)"
# conda-forge lets PROJ download datum grids, and fail where it cannot.
RUN += env PROJ_NETWORK=OFF

export QT_QPA_PLATFORM = offscreen
export PYTHONNOUSERSITE = 1
export DATA

.PHONY: demo demo-live test lint zip install accuracy speed translations clean

demo: $(READY)
	$(RUN) python -m scripts.demo $(if $(FOLDER),--folder "$(FOLDER)") $(if $(PARCELS),--parcels "$(PARCELS)")

demo-live: $(READY)
	$(RUN) python -m scripts.demo_live

test: $(READY)
	$(RUN) python -m pytest $(ARGS)

lint: $(READY)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy

zip: $(READY)
	$(RUN) python -m scripts.package

install: $(READY)
	$(RUN) python -m scripts.package --install $(if $(PROFILE),"$(PROFILE)")

accuracy: $(READY)
	$(RUN) python -m benchmarks.accuracy "$(DATA)"
	$(RUN) python -m benchmarks.crops "$(DATA)/crops"

speed: $(READY)
	$(RUN) python -m benchmarks.speed
	$(RUN) python -m benchmarks.fetching
	$(RUN) python -m benchmarks.crop_speed

translations: $(READY)
	$(RUN) pylupdate5 -noobsolete $(wildcard field_delineation/*.py field_delineation/algorithms/*.py) \
		-ts $(wildcard i18n/*.ts)

clean:
	rm -rf build dist .envs

$(READY): environment.yml
	$(if $(CONDA),,$(error Install micromamba, mamba or conda first))
	rm -rf "$(ENV)"
	mkdir -p .envs
	sed 's/qgis=.*/qgis=$(QGIS)/' environment.yml > "$(ENV).yml"
	CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true "$(CONDA)" env create -q -p "$(ENV)" -f "$(ENV).yml"
	touch $@
