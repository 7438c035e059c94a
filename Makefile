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

.PHONY: demo demo-live test test-install lint zip install accuracy bench translations docs clean

demo: $(READY)
	$(RUN) python -m scripts.demo $(if $(FOLDER),--folder "$(FOLDER)") $(if $(PARCELS),--parcels "$(PARCELS)")

demo-live: $(READY)
	$(RUN) python -m scripts.demo_live

test: $(READY)
	$(RUN) python -m pytest $(ARGS)

test-install: $(READY)
	$(RUN) python -m pytest -m downloads $(ARGS)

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

# Orfeo Toolbox and GRASS are timed too, if they are there: Debian's otb-bin and grass-core.
bench: $(READY)
	$(RUN) python -m benchmarks.speed $(ARGS)
	$(RUN) python -m benchmarks.fetching
	$(RUN) python -m benchmarks.crop_speed
	$(RUN) python -m benchmarks.desktop

translations: $(READY)
	$(RUN) python -m scripts.translations

# The screenshots need xvfb-run.
docs: $(READY)
	$(RUN) python -m scripts.reference
	QT_QPA_PLATFORM=xcb xvfb-run -a -s "-screen 0 1400x900x24" $(RUN) python -m scripts.screenshots

clean:
	rm -rf build dist .envs

$(READY): environment.yml
	$(if $(CONDA),,$(error Install micromamba, mamba or conda first))
	rm -rf "$(ENV)"
	mkdir -p .envs
	sed 's/qgis=.*/qgis=$(QGIS)/' environment.yml > "$(ENV).yml"
	CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true "$(CONDA)" env create -q -p "$(ENV)" -f "$(ENV).yml"
	touch $@
