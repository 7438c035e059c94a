"""Small inputs for each of the algorithms."""

from field_delineation.core.crops import train_model
from scripts.vectors import write_layer

from .helpers import UTM, polygons
from .services import serve_register


def inputs_of_each(land, server, folder):
    """Return each algorithm's inputs, the name of its main output, and that file's suffix."""
    stack, model = str(land.path), folder / "given.onnx"
    plots = str(write_layer(folder / "plots.gpkg", land.shapes, UTM, kind=land.crops))
    train_model(stack, land.survey()).save(model)
    shapes = polygons(*land.shapes).to_crs("EPSG:4326").geometries
    area = {
        "EXTENT": f"600000,601000,5799000,5800000 [{UTM}]",
        "URL": serve_register(server, shapes, [{}] * len(shapes)),
    }
    return {
        "buildtemporalstack": ({"INPUT": [stack]}, "OUTPUT", "tif"),
        "segmentfields": ({"INPUT": stack}, "OUTPUT", "gpkg"),
        "mergesegments": ({"INPUT": plots, "STACK": stack}, "OUTPUT", "gpkg"),
        "filterfields": ({"INPUT": plots}, "OUTPUT", "gpkg"),
        "validateagainstparcels": ({"INPUT": plots, "PARCELS": plots}, "OUTPUT_FIELDS", "gpkg"),
        "tunesegmentation": ({"INPUT": stack, "PARCELS": plots}, "OUTPUT", "gpkg"),
        "downloadparcels": (area, "OUTPUT", "gpkg"),
        "traincerealmodel": (
            {"INPUT": stack, "TRAINING": plots, "CLASS_FIELD": "kind"},
            "MODEL",
            "onnx",
        ),
        "classifycereals": ({"INPUT": stack, "MODEL": str(model)}, "OUTPUT", "tif"),
        "exportfiboa": ({"INPUT": plots}, "OUTPUT", "geojson"),
    }
