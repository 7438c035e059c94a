# QGIS with the plugin's packages and the development tools. `make` builds it when it is needed.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - qgis=3.44
  - numpy>=1.24
  - scipy>=1.10
  - shapely>=2.0
  - rasterio>=1.4
  - scikit-image>=0.20
  - onnxruntime>=1.16
  - requests
  - onnx>=1.14
  - pillow
  - geopandas-base
  - scikit-learn
  # Only to check the gradients. The pin spares a large download of MKL.
  - pytorch-cpu
  - libblas=*=*openblas
  - pytest
  - ruff
  - mypy
  - types-requests
  - dask-core
  - distributed
  - bandit
  - pip
  - pip:
      - detect-secrets
