<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" sourcelanguage="en">
<context>
    <name>BuildTemporalStack</name>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="34"/>
        <source>Build Temporal Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="37"/>
        <source>Puts a season of images on one grid, in one GeoTIFF with a band for each layer and date. Give an area and two days, and the images are fetched from a catalogue.
Or give raster layers or a folder: SAFE products and their zips, one file per date, one per band and date, or one for all. Dates and bands are read from the files&apos; metadata or names, as in 20250612_B04.tif.
Clouds are removed where there is an SCL layer, cloudy dates are dropped, the files of one day are mosaicked, and the dates are moved into line. The log names each dropped date, and says how well the season is covered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="51"/>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="51"/>
        <source>Bands and indices, such as &apos;B04, B08, NDRE&apos;, or the preset &apos;fields&apos; or &apos;fields and cereals&apos;. VV and VH add Sentinel-1. Left empty: all that the files offer, or from a catalogue &apos;fields&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="59"/>
        <source>Minimum clear share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="59"/>
        <source>A date is dropped if less than this share of the area is clear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="63"/>
        <source>Fill cloud gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="63"/>
        <source>Interpolates in time, for use in other tools. This plugin does not need it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="68"/>
        <source>Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="69"/>
        <source>Dates kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="70"/>
        <source>Dates dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="78"/>
        <source>Images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="81"/>
        <source>Folder of images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="81"/>
        <source>Folders inside it are read too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="87"/>
        <source>Area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="88"/>
        <source>First day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="89"/>
        <source>Last day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="93"/>
        <source>Catalogue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="93"/>
        <source>Used if no images are given. Only Copernicus Data Space needs an account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="98"/>
        <source>Sign-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="99"/>
        <source>Address of another STAC API</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="99"/>
        <source>The catalogue chosen above still sets the rules for signing and offsets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="105"/>
        <source>Collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="106"/>
        <source>Maximum cloud share of a scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="106"/>
        <source>Cloudier scenes are not looked at. The others are judged over the area.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="115"/>
        <source>Download cache (MB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="115"/>
        <source>Lets a stopped run resume, and a stack be widened, without fetching twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="126"/>
        <source>Margin round clouds (m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="135"/>
        <source>Move dates into line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="135"/>
        <source>Removes shifts of up to three pixels between dates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="140"/>
        <source>Pixel size (m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="140"/>
        <source>Left empty: that of the finest layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="145"/>
        <source>CRS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="145"/>
        <source>Left empty: that of the images if it is in true metres, else the UTM zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="150"/>
        <source>Value = stored number × scale + offset, in place of what the files say.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="151"/>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="151"/>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="161"/>
        <source>Give either images or a folder of images, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="194"/>
        <source>Copernicus Data Space needs an account. Under Sign-in, add a Basic configuration with your user name and password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="130"/>
        <source>Repeat 20 m pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/build_temporal_stack.py" line="130"/>
        <source>Takes the nearest pixel, in place of interpolating.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ClassifyCereals</name>
    <message>
        <location filename="../field_delineation/algorithms/classify_cereals.py" line="28"/>
        <source>Classify Cereals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/classify_cereals.py" line="31"/>
        <source>Maps crops with a saved model, or with one trained here from a survey. Land unlike anything in the survey is called unknown. A model from another year is matched by time of season.
Hectares are mapped area. If you give a reference that was drawn at random and say so, error-adjusted hectares with 95% intervals stand beside them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/classify_cereals.py" line="40"/>
        <source>Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/classify_cereals.py" line="41"/>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/classify_cereals.py" line="47"/>
        <source>Fields to give a crop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/classify_cereals.py" line="48"/>
        <source>Mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/classify_cereals.py" line="48"/>
        <source>Only land inside it is classified.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/classify_cereals.py" line="52"/>
        <source>Zones for the hectares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/classify_cereals.py" line="53"/>
        <source>Zone name column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/classify_cereals.py" line="58"/>
        <source>Reference to score the map on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/classify_cereals.py" line="59"/>
        <source>Its class column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/classify_cereals.py" line="59"/>
        <source>Left empty: named like the survey&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/classify_cereals.py" line="65"/>
        <source>The reference is a random sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/classify_cereals.py" line="70"/>
        <source>Call unfamiliar land unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/classify_cereals.py" line="74"/>
        <source>Crops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/classify_cereals.py" line="75"/>
        <source>Confidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/classify_cereals.py" line="80"/>
        <source>Fields with crops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/classify_cereals.py" line="81"/>
        <source>Hectares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/classify_cereals.py" line="87"/>
        <source>Accuracy on the reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/classify_cereals.py" line="88"/>
        <source>Macro F1 on the reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/classify_cereals.py" line="89"/>
        <source>Kappa on the reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/classify_cereals.py" line="99"/>
        <source>Give either a model, or a survey to train one on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/classify_cereals.py" line="121"/>
        <source>Against the reference: {}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CropAlgorithm</name>
    <message>
        <location filename="../field_delineation/algorithms/crops.py" line="37"/>
        <source>Surveyed fields or points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/crops.py" line="38"/>
        <source>Class column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/crops.py" line="43"/>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/crops.py" line="49"/>
        <source>Table of codes and classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/crops.py" line="49"/>
        <source>Its first column has the codes, its second their classes. The code * takes the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/crops.py" line="59"/>
        <source>Train networks by SGD, not Adam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/crops.py" line="63"/>
        <source>LSTM layers in CerealNet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/crops.py" line="73"/>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/crops.py" line="85"/>
        <source>Choose the column of &apos;{}&apos; that holds the classes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DownloadParcels</name>
    <message>
        <location filename="../field_delineation/algorithms/download_parcels.py" line="27"/>
        <source>Download Parcels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/download_parcels.py" line="30"/>
        <source>Downloads the parcels of an area, with all their attributes, from the Dutch crop register (BRP) or from any OGC API Features collection. A register serves one year: the log says which, so that you can compare it with the season of your images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/download_parcels.py" line="37"/>
        <source>Area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/download_parcels.py" line="38"/>
        <source>Address of the collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/download_parcels.py" line="39"/>
        <source>Leave out ditches and hedges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/download_parcels.py" line="39"/>
        <source>The Dutch register&apos;s categories Sloot and Landschapselement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/download_parcels.py" line="45"/>
        <source>Sign-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/download_parcels.py" line="49"/>
        <source>Parcels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/download_parcels.py" line="50"/>
        <source>Year of the parcels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/download_parcels.py" line="59"/>
        <source>The area is empty. Draw one with a width and a height.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FilterFields</name>
    <message>
        <location filename="../field_delineation/algorithms/filter_fields.py" line="15"/>
        <source>Filter Fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/filter_fields.py" line="18"/>
        <source>Removes slivers, ribbons and sprawling shapes. Outlines traced from pixels are straightened before they are measured, and sizes are true in any CRS. Each rejected polygon says why. The defaults keep real narrow strips; 0 switches a test off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/filter_fields.py" line="26"/>
        <source>Fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/filter_fields.py" line="27"/>
        <source>Minimum area (ha)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/filter_fields.py" line="28"/>
        <source>Maximum area (ha; 0 for none)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/filter_fields.py" line="29"/>
        <source>Minimum width (m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/filter_fields.py" line="29"/>
        <source>The short side of the rectangle with the same area and perimeter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/filter_fields.py" line="33"/>
        <source>Minimum compactness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/filter_fields.py" line="33"/>
        <source>1 for a disc, 0.79 for a square, 0.14 for a strip 20 times as long as wide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/filter_fields.py" line="39"/>
        <source>Minimum confidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/filter_fields.py" line="39"/>
        <source>A field without a confidence passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/filter_fields.py" line="45"/>
        <source>Kept fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/filter_fields.py" line="46"/>
        <source>Rejected fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/filter_fields.py" line="65"/>
        <source>Kept {:,} fields, rejected {:,}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MergeSegments</name>
    <message>
        <location filename="../field_delineation/algorithms/merge_segments.py" line="14"/>
        <source>Merge Segments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/merge_segments.py" line="17"/>
        <source>Joins neighbouring polygons whose mean profiles through the season are alike, the closest pair first. A joined polygon is measured again before it joins another, so unlike fields do not chain together. Only dates on which both are clear count.
It takes any polygon layer. A joined polygon keeps the attributes of its largest part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/merge_segments.py" line="25"/>
        <source>Segments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/merge_segments.py" line="26"/>
        <source>Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/merge_segments.py" line="27"/>
        <source>Threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/merge_segments.py" line="27"/>
        <source>Neighbours join while their mean absolute difference is under this: in NDRE, else NDVI, else the bands as shares of their usual range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/merge_segments.py" line="34"/>
        <source>Merged fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/merge_segments.py" line="49"/>
        <source>{:,} polygons became {:,}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Provider</name>
    <message>
        <location filename="../field_delineation/provider.py" line="34"/>
        <source>Field Delineation</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SegmentFields</name>
    <message>
        <location filename="../field_delineation/algorithms/segment_fields.py" line="20"/>
        <source>Segment Fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/segment_fields.py" line="35"/>
        <source>Boundary network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/segment_fields.py" line="35"/>
        <source>Watershed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/segment_fields.py" line="36"/>
        <source>Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/segment_fields.py" line="37"/>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/segment_fields.py" line="42"/>
        <source>Detail (0 coarse, 1 fine)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/segment_fields.py" line="42"/>
        <source>Raise it if neighbouring fields are joined; lower it if fields are split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/segment_fields.py" line="46"/>
        <source>Minimum area (ha)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/segment_fields.py" line="46"/>
        <source>A smaller piece joins a neighbour, or is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/segment_fields.py" line="50"/>
        <source>Mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/segment_fields.py" line="50"/>
        <source>Only land inside these polygons can be a field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/segment_fields.py" line="54"/>
        <source>Principal components</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/segment_fields.py" line="61"/>
        <source>For Felzenszwalb, SLIC and watershed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/segment_fields.py" line="63"/>
        <source>Blur before segmenting (m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/segment_fields.py" line="67"/>
        <source>Felzenszwalb scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/segment_fields.py" line="67"/>
        <source>Takes the place of the detail. Larger gives larger segments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/segment_fields.py" line="72"/>
        <source>Fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/segment_fields.py" line="73"/>
        <source>Boundary strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/segment_fields.py" line="98"/>
        <source>Found {:,} fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/segment_fields.py" line="23"/>
        <source>Draws the fields in a stack, or in any raster with pixels of 20 m or finer. Neighbours share their edges exactly, and nodata is never a field.
The boundary network needs no tuning. It leaves out woods, villages, water and roads, and gives each field a confidence: the chance that it matches a real one. More dates give better fields.
Felzenszwalb, SLIC and watershed cut all the land into segments, from NDRE, else NDVI, else the bands. Follow them with Merge Segments.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TrainCerealModel</name>
    <message>
        <location filename="../field_delineation/algorithms/train_cereal_model.py" line="19"/>
        <source>Train Cereal Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/train_cereal_model.py" line="22"/>
        <source>Learns crops from a stack and a survey, and saves a model that Classify Cereals can apply there, elsewhere or in another year. Build the stack with the layers &apos;fields and cereals&apos;.
Accuracy is cross-validated on whole fields, never on pixels split at random. With Auto, the report also tries all the other methods, which takes a few minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/train_cereal_model.py" line="31"/>
        <source>Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/train_cereal_model.py" line="33"/>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/train_cereal_model.py" line="35"/>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/train_cereal_model.py" line="36"/>
        <source>Macro F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/train_cereal_model.py" line="37"/>
        <source>Kappa</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ValidateAgainstParcels</name>
    <message>
        <location filename="../field_delineation/algorithms/validate_against_parcels.py" line="18"/>
        <source>Validate Against Parcels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/validate_against_parcels.py" line="21"/>
        <source>Scores fields against reference parcels: a register, or a sample that you digitised. Fields where there is no parcel do not count against the result, unless you give the area in which the parcels are complete.
Matched, split and spanning say which way the fields go wrong. F1, panoptic quality and mean IoU say how good they are, from 0 to 1. The two optional layers give a verdict on each parcel and each field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/validate_against_parcels.py" line="32"/>
        <source>Fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/validate_against_parcels.py" line="33"/>
        <source>Reference parcels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/validate_against_parcels.py" line="34"/>
        <source>Area in which the parcels are complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/validate_against_parcels.py" line="34"/>
        <source>Parcels outside it are not scored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/validate_against_parcels.py" line="38"/>
        <source>Smallest parcel for F1, quality and IoU (ha)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/validate_against_parcels.py" line="46"/>
        <source>Smallest parcel for the three shares (ha)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/validate_against_parcels.py" line="51"/>
        <source>Matched: share of a parcel in one field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/validate_against_parcels.py" line="54"/>
        <source>Spanning: share of a field in a second parcel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/validate_against_parcels.py" line="63"/>
        <source>Parcels with verdicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/validate_against_parcels.py" line="64"/>
        <source>Fields with verdicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/validate_against_parcels.py" line="65"/>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/validate_against_parcels.py" line="71"/>
        <source>Matched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/validate_against_parcels.py" line="72"/>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/validate_against_parcels.py" line="73"/>
        <source>Spanning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/validate_against_parcels.py" line="74"/>
        <source>Object F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/validate_against_parcels.py" line="75"/>
        <source>Object F1, all fields in the area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/validate_against_parcels.py" line="76"/>
        <source>Panoptic quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/validate_against_parcels.py" line="77"/>
        <source>Mean IoU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../field_delineation/algorithms/validate_against_parcels.py" line="78"/>
        <source>Covered</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
