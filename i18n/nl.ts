<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nl">
<!-- Machine-translated. Corrections are welcome. -->
<context>
<name>field_delineation</name>
<message>
<source>Report</source>
<translation>Rapport</translation>
</message>
<message>
<source>Build Temporal Stack</source>
<translation>Tijdreeksstapel bouwen</translation>
</message>
<message>
<source>Puts a season of images on one grid, in one GeoTIFF with a band for each layer and date. Give an area and two days, and the images are fetched from a catalogue.
Or give raster layers or a folder: SAFE products and their zips, one file per date, one per band and date, or one for all. Dates and bands are read from the files' metadata or names, as in 20250612_B04.tif.
Clouds are removed where there is an SCL layer, cloudy dates are dropped, the files of one day are mosaicked, and the dates are moved into line. The log names each dropped date, and says how well the season is covered.</source>
<translation>Zet een seizoen aan beelden op één grid, in één GeoTIFF met een band per laag en datum. Geef een gebied en twee dagen op, dan worden de beelden uit een catalogus gehaald.
Of geef rasterlagen of een map op: SAFE-producten en hun zips, één bestand per datum, één per band en datum, of één voor alles. Datums en banden komen uit de metadata of de namen, zoals 20250612_B04.tif.
Wolken worden verwijderd waar een SCL-laag is, bewolkte datums vallen af, de bestanden van één dag worden samengevoegd en de datums worden uitgelijnd. Het log noemt elke afgevallen datum en zegt hoe goed het seizoen gedekt is.</translation>
</message>
<message>
<source>Value = stored number × scale + offset, in place of what the files say.</source>
<translation>Waarde = opgeslagen getal × schaal + offset, in plaats van wat de bestanden zeggen.</translation>
</message>
<message>
<source>Bands and indices, such as 'B04, B08, NDRE', or the preset 'fields' or 'fields and cereals'. VV and VH add Sentinel-1. Left empty: all that the files offer, or from a catalogue 'fields'.</source>
<translation>Banden en indexen, zoals 'B04, B08, NDRE', of de voorinstelling 'fields' of 'fields and cereals'. VV en VH voegen Sentinel-1 toe. Indien leeg: alles wat de bestanden bieden, of uit een catalogus 'fields'.</translation>
</message>
<message>
<source>A date is dropped if less than this share of the area is clear.</source>
<translation>Een datum valt af als minder dan dit deel van het gebied onbewolkt is.</translation>
</message>
<message>
<source>Interpolates in time, for use in other tools. This plugin does not need it.</source>
<translation>Interpoleert in de tijd, voor andere programma's. Deze plug-in heeft het niet nodig.</translation>
</message>
<message>
<source>Folders inside it are read too.</source>
<translation>Submappen worden ook gelezen.</translation>
</message>
<message>
<source>Used if no images are given. Only Copernicus Data Space needs an account.</source>
<translation>Wordt gebruikt als er geen beelden zijn opgegeven. Alleen Copernicus Data Space vraagt een account.</translation>
</message>
<message>
<source>Margin round clouds (m)</source>
<translation>Marge rond wolken (m)</translation>
</message>
<message>
<source>Takes the nearest pixel, in place of interpolating.</source>
<translation>Neemt de dichtstbijzijnde pixel in plaats van te interpoleren.</translation>
</message>
<message>
<source>Removes shifts of up to three pixels between dates.</source>
<translation>Verwijdert verschuivingen tot drie pixels tussen datums.</translation>
</message>
<message>
<source>Left empty: that of the finest layer.</source>
<translation>Indien leeg: die van de fijnste laag.</translation>
</message>
<message>
<source>Left empty: that of the images if it is in true metres, else the UTM zone.</source>
<translation>Indien leeg: dat van de beelden als het in ware meters is, anders de UTM-zone.</translation>
</message>
<message>
<source>Layers</source>
<translation>Lagen</translation>
</message>
<message>
<source>Minimum clear share</source>
<translation>Minimaal onbewolkt deel</translation>
</message>
<message>
<source>Fill cloud gaps</source>
<translation>Wolkengaten opvullen</translation>
</message>
<message>
<source>Stack</source>
<translation>Stapel</translation>
</message>
<message>
<source>Dates kept</source>
<translation>Behouden datums</translation>
</message>
<message>
<source>Dates dropped</source>
<translation>Afgevallen datums</translation>
</message>
<message>
<source>Images</source>
<translation>Beelden</translation>
</message>
<message>
<source>Folder of images</source>
<translation>Map met beelden</translation>
</message>
<message>
<source>Area</source>
<translation>Gebied</translation>
</message>
<message>
<source>First day</source>
<translation>Eerste dag</translation>
</message>
<message>
<source>Last day</source>
<translation>Laatste dag</translation>
</message>
<message>
<source>Catalogue</source>
<translation>Catalogus</translation>
</message>
<message>
<source>The catalogue chosen above still sets the rules for signing and offsets.</source>
<translation>De hierboven gekozen catalogus bepaalt nog steeds de regels voor ondertekening en offsets.</translation>
</message>
<message>
<source>Cloudier scenes are not looked at. The others are judged over the area.</source>
<translation>Bewolktere scènes worden overgeslagen. De andere worden over het gebied beoordeeld.</translation>
</message>
<message>
<source>Lets a stopped run resume, and a stack be widened, without fetching twice.</source>
<translation>Zo kan een gestopte run verder, en een stapel breder, zonder dubbel te downloaden.</translation>
</message>
<message>
<source>Repeat 20 m pixels</source>
<translation>Pixels van 20 m herhalen</translation>
</message>
<message>
<source>Move dates into line</source>
<translation>Datums uitlijnen</translation>
</message>
<message>
<source>Pixel size (m)</source>
<translation>Pixelgrootte (m)</translation>
</message>
<message>
<source>CRS</source>
<translation>CRS</translation>
</message>
<message>
<source>Scale</source>
<translation>Schaal</translation>
</message>
<message>
<source>Offset</source>
<translation>Offset</translation>
</message>
<message>
<source>Give either images or a folder of images, not both.</source>
<translation>Geef beelden of een map met beelden op, niet beide.</translation>
</message>
<message>
<source>Copernicus Data Space needs an account. Under Sign-in, add a Basic configuration with your user name and password.</source>
<translation>Copernicus Data Space vraagt een account. Voeg onder Aanmelding een Basic-configuratie toe met uw gebruikersnaam en wachtwoord.</translation>
</message>
<message>
<source>Sign-in</source>
<translation>Aanmelding</translation>
</message>
<message>
<source>Address of another STAC API</source>
<translation>Adres van een andere STAC-API</translation>
</message>
<message>
<source>Collection</source>
<translation>Collectie</translation>
</message>
<message>
<source>Maximum cloud share of a scene</source>
<translation>Maximaal bewolkt deel van een scène</translation>
</message>
<message>
<source>Download cache (MB)</source>
<translation>Downloadcache (MB)</translation>
</message>
<message>
<source>Classify Cereals</source>
<translation>Granen classificeren</translation>
</message>
<message>
<source>Maps crops with a saved model, or with one trained here from a survey. Land unlike anything in the survey is called unknown. A model from another year is matched by time of season.
Hectares are mapped area. If you give a reference that was drawn at random and say so, error-adjusted hectares with 95% intervals stand beside them.</source>
<translation>Karteert gewassen met een opgeslagen model, of met een model dat hier op een veldopname wordt getraind. Land dat op niets in de opname lijkt, heet onbekend. Een model uit een ander jaar wordt op het moment in het seizoen gekoppeld.
Hectares zijn gekarteerde oppervlakte. Geeft u een aselect getrokken referentie op en vermeldt u dat, dan staan er gecorrigeerde hectares met 95%-intervallen naast.</translation>
</message>
<message>
<source>Only land inside it is classified.</source>
<translation>Alleen land daarbinnen wordt geclassificeerd.</translation>
</message>
<message>
<source>Left empty: named like the survey's.</source>
<translation>Indien leeg: dezelfde naam als in de veldopname.</translation>
</message>
<message>
<source>Model</source>
<translation>Model</translation>
</message>
<message>
<source>Fields to give a crop</source>
<translation>Velden die een gewas krijgen</translation>
</message>
<message>
<source>Mask</source>
<translation>Masker</translation>
</message>
<message>
<source>Zones for the hectares</source>
<translation>Zones voor de hectares</translation>
</message>
<message>
<source>Zone name column</source>
<translation>Kolom met zonenaam</translation>
</message>
<message>
<source>Reference to score the map on</source>
<translation>Referentie om de kaart aan te toetsen</translation>
</message>
<message>
<source>Its class column</source>
<translation>De klassenkolom daarvan</translation>
</message>
<message>
<source>The reference is a random sample</source>
<translation>De referentie is een aselecte steekproef</translation>
</message>
<message>
<source>Call unfamiliar land unknown</source>
<translation>Afwijkend land onbekend noemen</translation>
</message>
<message>
<source>Crops</source>
<translation>Gewassen</translation>
</message>
<message>
<source>Confidence</source>
<translation>Zekerheid</translation>
</message>
<message>
<source>Fields with crops</source>
<translation>Velden met gewassen</translation>
</message>
<message>
<source>Hectares</source>
<translation>Hectares</translation>
</message>
<message>
<source>Accuracy on the reference</source>
<translation>Nauwkeurigheid op de referentie</translation>
</message>
<message>
<source>Macro F1 on the reference</source>
<translation>Macro-F1 op de referentie</translation>
</message>
<message>
<source>Kappa on the reference</source>
<translation>Kappa op de referentie</translation>
</message>
<message>
<source>Give either a model, or a survey to train one on.</source>
<translation>Geef een model op, of een veldopname om er een op te trainen.</translation>
</message>
<message>
<source>Against the reference: {}</source>
<translation>Ten opzichte van de referentie: {}</translation>
</message>
<message>
<source>Its first column has the codes, its second their classes. The code * takes the rest.</source>
<translation>De eerste kolom bevat de codes, de tweede hun klassen. De code * neemt de rest.</translation>
</message>
<message>
<source>LSTM layers in CerealNet</source>
<translation>LSTM-lagen in CerealNet</translation>
</message>
<message>
<source>Surveyed fields or points</source>
<translation>Opgenomen velden of punten</translation>
</message>
<message>
<source>Class column</source>
<translation>Klassenkolom</translation>
</message>
<message>
<source>Method</source>
<translation>Methode</translation>
</message>
<message>
<source>Table of codes and classes</source>
<translation>Tabel met codes en klassen</translation>
</message>
<message>
<source>Train networks by SGD, not Adam</source>
<translation>Netwerken trainen met SGD in plaats van Adam</translation>
</message>
<message>
<source>Choose the column of '{}' that holds the classes.</source>
<translation>Kies de kolom van '{}' die de klassen bevat.</translation>
</message>
<message>
<source>Download Parcels</source>
<translation>Percelen downloaden</translation>
</message>
<message>
<source>Downloads the parcels of an area, with all their attributes, from the Dutch crop register (BRP) or from any OGC API Features collection. A register serves one year: the log says which, so that you can compare it with the season of your images.</source>
<translation>Downloadt de percelen van een gebied, met al hun attributen, uit de Basisregistratie Gewaspercelen (BRP) of uit elke collectie van OGC API Features. Een register levert één jaar: het log zegt welk, zodat u het met het seizoen van uw beelden kunt vergelijken.</translation>
</message>
<message>
<source>The Dutch register's categories Sloot and Landschapselement.</source>
<translation>De categorieën Sloot en Landschapselement van de BRP.</translation>
</message>
<message>
<source>Address of the collection</source>
<translation>Adres van de collectie</translation>
</message>
<message>
<source>Leave out ditches and hedges</source>
<translation>Sloten en heggen weglaten</translation>
</message>
<message>
<source>Parcels</source>
<translation>Percelen</translation>
</message>
<message>
<source>Year of the parcels</source>
<translation>Jaar van de percelen</translation>
</message>
<message>
<source>The area is empty. Draw one with a width and a height.</source>
<translation>Het gebied is leeg. Teken er een met een breedte en een hoogte.</translation>
</message>
<message>
<source>Export to fiboa</source>
<translation>Exporteren naar fiboa</translation>
</message>
<message>
<source>Writes fields in fiboa 0.3.0, the open format for exchanging field boundaries: as GeoJSON, or as GeoParquet if this QGIS can write it.
Fields that were rejected in review are left out. The confidence and the crop go along; your own columns do not.</source>
<translation>Schrijft velden in fiboa 0.3.0, het open formaat voor het uitwisselen van veldgrenzen: als GeoJSON, of als GeoParquet als deze QGIS dat kan schrijven.
Velden die bij de controle zijn afgewezen, blijven weg. De zekerheid en het gewas gaan mee, uw eigen kolommen niet.</translation>
</message>
<message>
<source>Left empty: that of the output file.</source>
<translation>Indien leeg: die van het uitvoerbestand.</translation>
</message>
<message>
<source>Fields</source>
<translation>Velden</translation>
</message>
<message>
<source>Name of the collection</source>
<translation>Naam van de collectie</translation>
</message>
<message>
<source>fiboa file</source>
<translation>fiboa-bestand</translation>
</message>
<message>
<source>Exported {0:,} fields</source>
<translation>{0} velden geëxporteerd</translation>
</message>
<message>
<source>Give {0} a name that ends in .geojson or .parquet.</source>
<translation>Geef {0} een naam die eindigt op .geojson of .parquet.</translation>
</message>
<message>
<source>Filter Fields</source>
<translation>Velden filteren</translation>
</message>
<message>
<source>Removes slivers, ribbons and sprawling shapes. Outlines traced from pixels are straightened before they are measured, and sizes are true in any CRS. Each rejected polygon says why. The defaults keep real narrow strips; 0 switches a test off.</source>
<translation>Verwijdert splinters, linten en grillige vormen. Omtrekken die pixels volgen worden vóór het meten rechtgetrokken, en maten kloppen in elk CRS. Elke afgewezen polygoon zegt waarom. De standaardwaarden behouden echte smalle stroken; 0 zet een toets uit.</translation>
</message>
<message>
<source>The short side of the rectangle with the same area and perimeter.</source>
<translation>De korte zijde van de rechthoek met dezelfde oppervlakte en omtrek.</translation>
</message>
<message>
<source>1 for a disc, 0.79 for a square, 0.14 for a strip 20 times as long as wide.</source>
<translation>1 voor een cirkel, 0,79 voor een vierkant, 0,14 voor een strook die 20 keer zo lang als breed is.</translation>
</message>
<message>
<source>A field without a confidence passes.</source>
<translation>Een veld zonder zekerheid blijft behouden.</translation>
</message>
<message>
<source>rejected in review</source>
<translation>afgewezen bij de controle</translation>
</message>
<message>
<source>Minimum area (ha)</source>
<translation>Minimale oppervlakte (ha)</translation>
</message>
<message>
<source>Maximum area (ha; 0 for none)</source>
<translation>Maximale oppervlakte (ha; 0 voor geen)</translation>
</message>
<message>
<source>Minimum width (m)</source>
<translation>Minimale breedte (m)</translation>
</message>
<message>
<source>Minimum compactness</source>
<translation>Minimale compactheid</translation>
</message>
<message>
<source>Minimum confidence</source>
<translation>Minimale zekerheid</translation>
</message>
<message>
<source>Kept fields</source>
<translation>Behouden velden</translation>
</message>
<message>
<source>Rejected fields</source>
<translation>Afgewezen velden</translation>
</message>
<message>
<source>Kept {:,} fields, rejected {:,}</source>
<translation>{} velden behouden, {} afgewezen</translation>
</message>
<message>
<source>Merge Segments</source>
<translation>Segmenten samenvoegen</translation>
</message>
<message>
<source>Joins neighbouring polygons whose mean profiles through the season are alike, the closest pair first. A joined polygon is measured again before it joins another, so unlike fields do not chain together. Only dates on which both are clear count.
It takes any polygon layer. A joined polygon keeps the attributes of its largest part.</source>
<translation>Voegt buurpolygonen samen waarvan de gemiddelde profielen door het seizoen op elkaar lijken, het meest gelijke paar eerst. Een samengevoegde polygoon wordt opnieuw gemeten voordat hij verder groeit, zodat ongelijke velden geen ketting vormen. Alleen datums waarop beide onbewolkt zijn tellen.
Elke polygoonlaag is bruikbaar. Een samengevoegde polygoon houdt de attributen van zijn grootste deel.</translation>
</message>
<message>
<source>Neighbours join while their mean absolute difference is under this: in NDRE, else NDVI, else the bands as shares of their usual range.</source>
<translation>Buren gaan samen zolang hun gemiddelde absolute verschil hieronder ligt: in NDRE, anders NDVI, anders de banden als deel van hun gebruikelijke bereik.</translation>
</message>
<message>
<source>Segments</source>
<translation>Segmenten</translation>
</message>
<message>
<source>Threshold</source>
<translation>Drempel</translation>
</message>
<message>
<source>Merged fields</source>
<translation>Samengevoegde velden</translation>
</message>
<message>
<source>{:,} polygons became {:,}</source>
<translation>{} polygonen werden er {}</translation>
</message>
<message>
<source>Segment Fields</source>
<translation>Velden segmenteren</translation>
</message>
<message>
<source>Draws the fields in a stack, or in any raster with pixels of 20 m or finer. Neighbours share their edges exactly, and nodata is never a field.
The boundary network needs no tuning. It leaves out woods, villages, water and roads, and gives each field a confidence: the chance that it matches a real one. More dates give better fields.
Felzenszwalb, SLIC and watershed cut all the land into segments, from NDRE, else NDVI, else the bands. Follow them with Merge Segments.</source>
<translation>Tekent de velden in een stapel, of in elk raster met pixels van 20 m of fijner. Buren delen hun randen exact, en nodata is nooit een veld.
Het grensnetwerk hoeft niet afgesteld te worden. Het laat bos, dorpen, water en wegen weg en geeft elk veld een zekerheid: de kans dat het met een echt veld overeenkomt. Meer datums geven betere velden.
Felzenszwalb, SLIC en waterscheiding delen al het land in segmenten op, uit NDRE, anders NDVI, anders de banden. Laat er Segmenten samenvoegen op volgen.</translation>
</message>
<message>
<source>For Felzenszwalb, SLIC and watershed.</source>
<translation>Voor Felzenszwalb, SLIC en waterscheiding.</translation>
</message>
<message>
<source>Boundary network</source>
<translation>Grensnetwerk</translation>
</message>
<message>
<source>Watershed</source>
<translation>Waterscheiding</translation>
</message>
<message>
<source>Raise it if neighbouring fields are joined; lower it if fields are split.</source>
<translation>Verhoog dit als buurvelden samenvallen; verlaag het als velden gesplitst worden.</translation>
</message>
<message>
<source>A smaller piece joins a neighbour, or is left out.</source>
<translation>Een kleiner stuk gaat naar een buur, of blijft weg.</translation>
</message>
<message>
<source>Only land inside these polygons can be a field.</source>
<translation>Alleen land binnen deze polygonen kan een veld zijn.</translation>
</message>
<message>
<source>Principal components</source>
<translation>Hoofdcomponenten</translation>
</message>
<message>
<source>Blur before segmenting (m)</source>
<translation>Vervaging vóór het segmenteren (m)</translation>
</message>
<message>
<source>Takes the place of the detail. Larger gives larger segments.</source>
<translation>Vervangt het detail. Groter geeft grotere segmenten.</translation>
</message>
<message>
<source>Detail (0 coarse, 1 fine)</source>
<translation>Detail (0 grof, 1 fijn)</translation>
</message>
<message>
<source>Felzenszwalb scale</source>
<translation>Schaal van Felzenszwalb</translation>
</message>
<message>
<source>Boundary strength</source>
<translation>Grenssterkte</translation>
</message>
<message>
<source>Found {:,} fields</source>
<translation>{} velden gevonden</translation>
</message>
<message>
<source>Train Cereal Model</source>
<translation>Graanmodel trainen</translation>
</message>
<message>
<source>Learns crops from a stack and a survey, and saves a model that Classify Cereals can apply there, elsewhere or in another year. Build the stack with the layers 'fields and cereals'.
Accuracy is cross-validated on whole fields, never on pixels split at random. With Auto, the report also tries all the other methods, which takes a few minutes.</source>
<translation>Leert gewassen uit een stapel en een veldopname, en slaat een model op dat Granen classificeren daar, elders of in een ander jaar kan toepassen. Bouw de stapel met de lagen 'fields and cereals'.
De nauwkeurigheid wordt kruisgevalideerd op hele velden, nooit op willekeurig verdeelde pixels. Met Auto probeert het rapport ook alle andere methoden, wat enkele minuten duurt.</translation>
</message>
<message>
<source>Accuracy</source>
<translation>Nauwkeurigheid</translation>
</message>
<message>
<source>Macro F1</source>
<translation>Macro-F1</translation>
</message>
<message>
<source>Kappa</source>
<translation>Kappa</translation>
</message>
<message>
<source>Tune Segmentation</source>
<translation>Segmentatie afstellen</translation>
</message>
<message>
<source>Tries some dozens of settings for Segment Fields and Merge Segments against reference parcels: a register, or thirty fields that you digitised.
The gain is measured on parcels that were not tuned on, and the defaults are kept unless it is beyond noise. The results are the Detail and the merge threshold to use; a threshold of 0 means no merging.</source>
<translation>Probeert enkele tientallen instellingen voor Velden segmenteren en Segmenten samenvoegen op referentiepercelen: een register, of dertig velden die u hebt gedigitaliseerd.
De winst wordt gemeten op percelen waarop niet is afgesteld, en de standaardwaarden blijven tenzij de winst boven de ruis uitkomt. De resultaten zijn het te gebruiken detail en de drempel; een drempel van 0 betekent niet samenvoegen.</translation>
</message>
<message>
<source>With 1, each per cent of spanning fields costs as much as a per cent of quality.</source>
<translation>Bij 1 kost elk procent overspannende velden evenveel als een procent kwaliteit.</translation>
</message>
<message>
<source>Best detail</source>
<translation>Beste detail</translation>
</message>
<message>
<source>Best merge threshold</source>
<translation>Beste drempel voor samenvoegen</translation>
</message>
<message>
<source>Panoptic quality</source>
<translation>Panoptische kwaliteit</translation>
</message>
<message>
<source>Panoptic quality of the defaults</source>
<translation>Panoptische kwaliteit van de standaardwaarden</translation>
</message>
<message>
<source>Split</source>
<translation>Gesplitst</translation>
</message>
<message>
<source>Spanning</source>
<translation>Overspannend</translation>
</message>
<message>
<source>Reference parcels</source>
<translation>Referentiepercelen</translation>
</message>
<message>
<source>Penalty for spanning</source>
<translation>Straf voor overspannen</translation>
</message>
<message>
<source>Tuned fields</source>
<translation>Afgestelde velden</translation>
</message>
<message>
<source>Validate Against Parcels</source>
<translation>Toetsen aan percelen</translation>
</message>
<message>
<source>Scores fields against reference parcels: a register, or a sample that you digitised. Fields where there is no parcel do not count against the result, unless you give the area in which the parcels are complete.
Matched, split and spanning say which way the fields go wrong. F1, panoptic quality and mean IoU say how good they are, from 0 to 1. The two optional layers give a verdict on each parcel and each field.</source>
<translation>Toetst velden aan referentiepercelen: een register, of een steekproef die u hebt gedigitaliseerd. Velden waar geen perceel ligt tellen niet tegen, tenzij u het gebied opgeeft waarin de percelen volledig zijn.
Passend, gesplitst en overspannend zeggen welke kant de velden op fout gaan. F1, panoptische kwaliteit en gemiddelde IoU zeggen hoe goed ze zijn, van 0 tot 1. De twee optionele lagen geven een oordeel over elk perceel en elk veld.</translation>
</message>
<message>
<source>Parcels outside it are not scored.</source>
<translation>Percelen daarbuiten tellen niet mee.</translation>
</message>
<message>
<source>Matched</source>
<translation>Passend</translation>
</message>
<message>
<source>Object F1</source>
<translation>Object-F1</translation>
</message>
<message>
<source>Object F1, all fields in the area</source>
<translation>Object-F1, alle velden in het gebied</translation>
</message>
<message>
<source>Mean IoU</source>
<translation>Gemiddelde IoU</translation>
</message>
<message>
<source>Covered</source>
<translation>Gedekt</translation>
</message>
<message>
<source>Area in which the parcels are complete</source>
<translation>Gebied waarin de percelen volledig zijn</translation>
</message>
<message>
<source>Smallest parcel for F1, quality and IoU (ha)</source>
<translation>Kleinste perceel voor F1, kwaliteit en IoU (ha)</translation>
</message>
<message>
<source>Smallest parcel for the three shares (ha)</source>
<translation>Kleinste perceel voor de drie aandelen (ha)</translation>
</message>
<message>
<source>Matched: share of a parcel in one field</source>
<translation>Passend: deel van een perceel in één veld</translation>
</message>
<message>
<source>Spanning: share of a field in a second parcel</source>
<translation>Overspannend: deel van een veld in een tweede perceel</translation>
</message>
<message>
<source>Parcels with verdicts</source>
<translation>Percelen met oordeel</translation>
</message>
<message>
<source>Fields with verdicts</source>
<translation>Velden met oordeel</translation>
</message>
<message>
<source>Made with Field Delineation on {0}.</source>
<translation>Gemaakt met Field Delineation op {0}.</translation>
</message>
<message>
<source>Imagery from {0} to {1}.</source>
<translation>Beelden van {0} tot {1}.</translation>
</message>
<message>
<source>Dates: {0}</source>
<translation>Datums: {0}</translation>
</message>
<message>
<source>Field number</source>
<translation>Veldnummer</translation>
</message>
<message>
<source>Area (ha)</source>
<translation>Oppervlakte (ha)</translation>
</message>
<message>
<source>Compactness</source>
<translation>Compactheid</translation>
</message>
<message>
<source>First clear date</source>
<translation>Eerste onbewolkte datum</translation>
</message>
<message>
<source>Last clear date</source>
<translation>Laatste onbewolkte datum</translation>
</message>
<message>
<source>Clear dates</source>
<translation>Onbewolkte datums</translation>
</message>
<message>
<source>Why rejected</source>
<translation>Reden van afwijzing</translation>
</message>
<message>
<source>Verdict</source>
<translation>Oordeel</translation>
</message>
<message>
<source>Best IoU</source>
<translation>Beste IoU</translation>
</message>
<message>
<source>Share covered</source>
<translation>Gedekt deel</translation>
</message>
<message>
<source>Zone</source>
<translation>Zone</translation>
</message>
<message>
<source>Crop</source>
<translation>Gewas</translation>
</message>
<message>
<source>Crop probability</source>
<translation>Kans op het gewas</translation>
</message>
<message>
<source>Mapped area (ha)</source>
<translation>Gekarteerde oppervlakte (ha)</translation>
</message>
<message>
<source>Share</source>
<translation>Aandeel</translation>
</message>
<message>
<source>Error-adjusted (ha)</source>
<translation>Gecorrigeerd (ha)</translation>
</message>
<message>
<source>95% from (ha)</source>
<translation>95% vanaf (ha)</translation>
</message>
<message>
<source>95% to (ha)</source>
<translation>95% tot (ha)</translation>
</message>
<message>
<source>Review</source>
<translation>Controle</translation>
</message>
<message>
<source>Corrected crop</source>
<translation>Gecorrigeerd gewas</translation>
</message>
<message>
<source>an input</source>
<translation>een invoer</translation>
</message>
<message>
<source>the output {0}</source>
<translation>de uitvoer {0}</translation>
</message>
<message>
<source>{0} would overwrite {1}, which is also {2}. Choose another file, or another layer of a GeoPackage.</source>
<translation>{0} zou {1} overschrijven, dat ook {2} is. Kies een ander bestand, of een andere laag van een GeoPackage.</translation>
</message>
<message>
<source>This QGIS cannot write GeoParquet. Name the output .geojson.</source>
<translation>Deze QGIS kan geen GeoParquet schrijven. Noem de uitvoer .geojson.</translation>
</message>
<message>
<source>the file was cut short</source>
<translation>het bestand is afgebroken</translation>
</message>
<message>
<source>No confidence</source>
<translation>Geen zekerheid</translation>
</message>
<message>
<source>Confidence under 0.4</source>
<translation>Zekerheid onder 0,4</translation>
</message>
<message>
<source>0.4 to 0.7</source>
<translation>0,4 tot 0,7</translation>
</message>
<message>
<source>0.7 or more</source>
<translation>0,7 of meer</translation>
</message>
<message>
<source>Reviewed</source>
<translation>Gecontroleerd</translation>
</message>
<message>
<source>Rejected</source>
<translation>Afgewezen</translation>
</message>
<message>
<source>Not judged</source>
<translation>Niet beoordeeld</translation>
</message>
<message>
<source>No crop</source>
<translation>Geen gewas</translation>
</message>
<message>
<source>timed out</source>
<translation>time-out</translation>
</message>
<message>
<source>the connection failed</source>
<translation>de verbinding is mislukt</translation>
</message>
<message>
<source>The authentication configuration '{0}' cannot be opened. Check it, and the master password.</source>
<translation>De authenticatieconfiguratie '{0}' kan niet worden geopend. Controleer deze en het hoofdwachtwoord.</translation>
</message>
<message>
<source>Signing in with the configuration '{0}' failed. Check it.</source>
<translation>Aanmelden met de configuratie '{0}' is mislukt. Controleer deze.</translation>
</message>
<message>
<source>yes</source>
<translation>ja</translation>
</message>
<message>
<source>no</source>
<translation>nee</translation>
</message>
<message>
<source>The layer '{0}' is not a raster file. Save it as a GeoTIFF first: a web map holds pictures, not measurements.</source>
<translation>De laag '{0}' is geen rasterbestand. Sla deze eerst op als GeoTIFF: een webkaart bevat plaatjes, geen metingen.</translation>
</message>
<message>
<source>The layer '{0}' holds points, but polygons are needed.</source>
<translation>De laag '{0}' bevat punten, maar er zijn polygonen nodig.</translation>
</message>
<message>
<source>The layer '{0}' holds lines, but polygons are needed.</source>
<translation>De laag '{0}' bevat lijnen, maar er zijn polygonen nodig.</translation>
</message>
<message>
<source>The layer '{0}' holds no geometry, but polygons are needed.</source>
<translation>De laag '{0}' heeft geen geometrie, maar er zijn polygonen nodig.</translation>
</message>
<message>
<source>The layer '{0}' is empty, or none of its features is selected.</source>
<translation>De laag '{0}' is leeg, of er is geen object geselecteerd.</translation>
</message>
<message>
<source>Left out of '{0}', as rejected in review: {1:,}</source>
<translation>Weggelaten uit '{0}', want afgewezen bij de controle: {1}</translation>
</message>
<message>
<source>The layer '{0}' has no polygon with an area.</source>
<translation>De laag '{0}' heeft geen polygoon met een oppervlakte.</translation>
</message>
<message>
<source>{0} features of '{1}' have no area.</source>
<translation>{0} objecten van '{1}' hebben geen oppervlakte.</translation>
</message>
<message>
<source>The layer '{0}' has no CRS. Give it its true one with Assign Projection.</source>
<translation>De laag '{0}' heeft geen CRS. Geef deze het juiste met Projectie toewijzen.</translation>
</message>
<message>
<source>The table '{0}' needs two columns: codes, then classes.</source>
<translation>De tabel '{0}' moet twee kolommen hebben: codes, dan klassen.</translation>
</message>
<message>
<source>The layer '{0}' changed while it was read. Run this again.</source>
<translation>De laag '{0}' is tijdens het lezen gewijzigd. Voer dit opnieuw uit.</translation>
</message>
<message>
<source>The layer '{0}' has no column '{1}'. It has: {2}.</source>
<translation>De laag '{0}' heeft geen kolom '{1}'. Wel: {2}.</translation>
</message>
<message>
<source>All of '{0}' was rejected in review.</source>
<translation>Alles in '{0}' is bij de controle afgewezen.</translation>
</message>
<message>
<source>The output could not be written: {0}</source>
<translation>De uitvoer kon niet worden geschreven: {0}</translation>
</message>
<message>
<source>QGIS cannot write layers as {0}. Name the output .gpkg.</source>
<translation>QGIS kan geen lagen als {0} schrijven. Noem de uitvoer .gpkg.</translation>
</message>
<message>
<source>Ready chains</source>
<translation>Kant-en-klare ketens</translation>
</message>
<message>
<source>Corrected hectares need a reference layer. Give the random sample as that.</source>
<translation>Voor gecorrigeerde hectares is een referentielaag nodig. Geef daar de aselecte steekproef op.</translation>
</message>
<message>
<source>The fields lie outside the stack. Check that both have their true CRS set.</source>
<translation>De velden liggen buiten de stapel. Controleer of beide het juiste CRS hebben.</translation>
</message>
<message>
<source>The zones lie outside the stack. Check that both have their true CRS set.</source>
<translation>De zones liggen buiten de stapel. Controleer of beide het juiste CRS hebben.</translation>
</message>
<message>
<source>No feature of the reference lies on classified pixels. Check it, and the mask.</source>
<translation>Geen object van de referentie ligt op geclassificeerde pixels. Controleer deze en het masker.</translation>
</message>
<message>
<source>Fields that keep their corrected crop: {0:,}</source>
<translation>Velden die hun gecorrigeerde gewas houden: {0}</translation>
</message>
<message>
<source>The crop map and the confidence would both be {0}. Rename one.</source>
<translation>De gewaskaart en de zekerheid zouden beide {0} worden. Hernoem er een.</translation>
</message>
<message>
<source>The model has no class {0}, so the map and the hectares count it as unknown.</source>
<translation>Het model heeft geen klasse {0}, dus de kaart en de hectares tellen die als onbekend.</translation>
</message>
<message>
<source>{0} has no dates. Make it a stack with Build Temporal Stack.</source>
<translation>{0} heeft geen datums. Maak er een stapel van met Tijdreeksstapel bouwen.</translation>
</message>
<message>
<source>{0} has no bands that show crops.</source>
<translation>{0} heeft geen banden die gewassen tonen.</translation>
</message>
<message>
<source>{0} was made by a newer Field Delineation. Update the plugin.</source>
<translation>{0} is met een nieuwere Field Delineation gemaakt. Werk de plug-in bij.</translation>
</message>
<message>
<source>The model {0} does not exist.</source>
<translation>Het model {0} bestaat niet.</translation>
</message>
<message>
<source>{0} is not a crop model, or is damaged. Make one with Train Cereal Model.</source>
<translation>{0} is geen gewasmodel, of is beschadigd. Maak er een met Graanmodel trainen.</translation>
</message>
<message>
<source>The model needs {0}, which {1} lacks. Build the stack with those layers.</source>
<translation>Het model heeft {0} nodig, wat in {1} ontbreekt. Bouw de stapel met die lagen.</translation>
</message>
<message>
<source>{0} and the model's stack are not in the same units: one is unscaled. Build both with the same scale.</source>
<translation>{0} en de stapel van het model hebben niet dezelfde eenheden: één is ongeschaald. Bouw beide met dezelfde schaal.</translation>
</message>
<message>
<source>{0} lacks much of the model's season: it has no date within {1} days of {2}. Add those dates, or train a model on this stack.</source>
<translation>{0} mist veel van het seizoen van het model: er is geen datum binnen {1} dagen van {2}. Voeg die datums toe, of train een model op deze stapel.</translation>
</message>
<message>
<source>{0} has {1} only outside the model's season. Add them for that season.</source>
<translation>{0} heeft {1} alleen buiten het seizoen van het model. Voeg ze voor dat seizoen toe.</translation>
</message>
<message>
<source>none</source>
<translation>geen</translation>
</message>
<message>
<source>Cross-validated on the training fields, each tested by a model that never saw it</source>
<translation>Kruisgevalideerd op de trainingsvelden, elk getoetst door een model dat het nooit zag</translation>
</message>
<message>
<source>Crop map</source>
<translation>Gewaskaart</translation>
</message>
<message>
<source>Class</source>
<translation>Klasse</translation>
</message>
<message>
<source>accuracy {0}, macro F1 {1}, kappa {2}</source>
<translation>nauwkeurigheid {0}, macro-F1 {1}, kappa {2}</translation>
</message>
<message>
<source>Measured elsewhere, not on this map (longitude {0} to {2}, latitude {1} to {3}; {4} to {5})</source>
<translation>Elders gemeten, niet op deze kaart (lengte {0} tot {2}, breedte {1} tot {3}; {4} tot {5})</translation>
</message>
<message>
<source>Crop model</source>
<translation>Gewasmodel</translation>
</message>
<message>
<source>Areas</source>
<translation>Oppervlakten</translation>
</message>
<message>
<source>Mapped area counts pixels, and so holds the map's errors. Only a random sample can correct it.</source>
<translation>Gekarteerde oppervlakte telt pixels en bevat dus de fouten van de kaart. Alleen een aselecte steekproef kan dat corrigeren.</translation>
</message>
<message>
<source>Accuracy of the model</source>
<translation>Nauwkeurigheid van het model</translation>
</message>
<message>
<source>Through the season</source>
<translation>Door het seizoen</translation>
</message>
<message>
<source>Each class's median NDVI (without it, the first layer), and the middle half of its pixels.</source>
<translation>De mediane NDVI van elke klasse (anders de eerste laag), en de middelste helft van haar pixels.</translation>
</message>
<message>
<source>By pixel</source>
<translation>Per pixel</translation>
</message>
<message>
<source>By field</source>
<translation>Per veld</translation>
</message>
<message>
<source>{0:.2f} ({1:.2f} to {2:.2f})</source>
<translation>{0:.2f} ({1:.2f} tot {2:.2f})</translation>
</message>
<message>
<source>Accuracy of this map</source>
<translation>Nauwkeurigheid van deze kaart</translation>
</message>
<message>
<source>Against the reference. Any of its fields that were also trained on will flatter it.</source>
<translation>Ten opzichte van de referentie. Velden daarvan waarop ook is getraind, flatteren de uitkomst.</translation>
</message>
<message>
<source>All methods</source>
<translation>Alle methoden</translation>
</message>
<message>
<source>By pixel, on the same folds. To save time the others learn from at most 4,000 pixels.</source>
<translation>Per pixel, op dezelfde verdeling. Om tijd te sparen leren de andere van hoogstens 4000 pixels.</translation>
</message>
<message>
<source>With 95% intervals from resampling fields</source>
<translation>Met 95%-intervallen uit het hertrekken van velden</translation>
</message>
<message>
<source>{0} on {1} dates from {2} to {3}</source>
<translation>{0} op {1} datums van {2} tot {3}</translation>
</message>
<message>
<source>{0}, on {1}. Separate fields per class: {2}.</source>
<translation>{0}, op {1}. Afzonderlijke velden per klasse: {2}.</translation>
</message>
<message>
<source>User's accuracy</source>
<translation>Gebruikersnauwkeurigheid</translation>
</message>
<message>
<source>Producer's accuracy</source>
<translation>Producentennauwkeurigheid</translation>
</message>
<message>
<source>{0}: true class, by mapped class</source>
<translation>{0}: ware klasse, naar gekarteerde klasse</translation>
</message>
<message>
<source>A model needs at least two classes on clear pixels. Check the class column, or add a class for other land.</source>
<translation>Een model heeft minstens twee klassen op onbewolkte pixels nodig. Controleer de klassenkolom, of voeg een klasse voor overig land toe.</translation>
</message>
<message>
<source>{0:,} pixels; fields per class: {1}</source>
<translation>{0} pixels; velden per klasse: {1}</translation>
</message>
<message>
<source>{0:,} features were never seen clear, and are left out.</source>
<translation>{0} objecten zijn nooit onbewolkt gezien en blijven weg.</translation>
</message>
<message>
<source>Too few separate fields to learn or measure well: {0}. A class of one field scores 0, since no other field of it can be tested.</source>
<translation>Te weinig afzonderlijke velden om goed te leren of te meten: {0}. Een klasse met één veld scoort 0, omdat er geen ander veld te toetsen is.</translation>
</message>
<message>
<source>No feature with a class lies on the stack. Check the class column, the area and each CRS.</source>
<translation>Geen object met een klasse ligt op de stapel. Controleer de klassenkolom, het gebied en elk CRS.</translation>
</message>
<message>
<source>{0:,} features have no class and are left out: rows {1}.</source>
<translation>{0} objecten hebben geen klasse en blijven weg: rijen {1}.</translation>
</message>
<message>
<source>There are {0} classes; the limit is {1}. Check the class column, or group them with a table.</source>
<translation>Er zijn {0} klassen; de grens is {1}. Controleer de klassenkolom, of groepeer ze met een tabel.</translation>
</message>
<message>
<source>The table has no class for {0}. A row for * would take them all.</source>
<translation>De tabel heeft geen klasse voor {0}. Een rij voor * zou ze allemaal nemen.</translation>
</message>
<message>
<source>No class has two separate fields, so accuracy cannot be measured. Survey more fields.</source>
<translation>Geen klasse heeft twee afzonderlijke velden, dus de nauwkeurigheid is niet te meten. Neem meer velden op.</translation>
</message>
<message>
<source>matched</source>
<translation>passend</translation>
</message>
<message>
<source>split</source>
<translation>gesplitst</translation>
</message>
<message>
<source>fragment</source>
<translation>fragment</translation>
</message>
<message>
<source>merged</source>
<translation>samengevoegd</translation>
</message>
<message>
<source>spanning</source>
<translation>overspannend</translation>
</message>
<message>
<source>misshapen</source>
<translation>misvormd</translation>
</message>
<message>
<source>missed</source>
<translation>gemist</translation>
</message>
<message>
<source>no parcel</source>
<translation>geen perceel</translation>
</message>
<message>
<source>too small</source>
<translation>te klein</translation>
</message>
<message>
<source>no reference</source>
<translation>geen referentie</translation>
</message>
<message>
<source>outside area</source>
<translation>buiten het gebied</translation>
</message>
<message>
<source>duplicate</source>
<translation>dubbel</translation>
</message>
<message>
<source>no area</source>
<translation>geen oppervlakte</translation>
</message>
<message>
<source>Coordinates near {0:.6g}, {1:.6g} cannot be converted. Check that each layer has its true CRS set, and that the layers cover the same area.</source>
<translation>Coördinaten bij {0:.6g}, {1:.6g} kunnen niet worden omgerekend. Controleer of elke laag het juiste CRS heeft en of de lagen hetzelfde gebied beslaan.</translation>
</message>
<message>
<source>The area is {0:,} by {1:,} pixels; the limit is {2:,} pixels (100,000 km² at 10 m). Give a smaller extent or a coarser resolution.</source>
<translation>Het gebied is {0} bij {1} pixels; de grens is {2} pixels (100.000 km² bij 10 m). Geef een kleiner bereik of een grovere resolutie op.</translation>
</message>
<message>
<source>{0} does not exist.</source>
<translation>{0} bestaat niet.</translation>
</message>
<message>
<source>There are no images ({0}) in {1}.</source>
<translation>Er staan geen beelden ({0}) in {1}.</translation>
</message>
<message>
<source>Cannot read {0} ({1}). Download it again, or move it away.</source>
<translation>Kan {0} niet lezen ({1}). Download het opnieuw, of zet het ergens anders.</translation>
</message>
<message>
<source>{0} was taken out of its product, and its pixels do not show whether they hold the offset of 1000. Give the whole SAFE folder or zip, or set the scale (0.0001) and the offset (-0.1 from processing baseline 04.00, else 0).</source>
<translation>{0} is uit zijn product gehaald, en de pixels laten niet zien of ze de offset van 1000 bevatten. Geef de hele SAFE-map of zip op, of stel de schaal (0.0001) en de offset in (-0.1 vanaf verwerkingsversie 04.00, anders 0).</translation>
</message>
<message>
<source>{0} has no date in its name, bands or tags. Put the date in its name (as 20250612 or 2025-06-12), or leave it out. Segment Fields also takes a single image as it is.</source>
<translation>{0} heeft geen datum in de naam, banden of tags. Zet de datum in de naam (als 20250612 of 2025-06-12), of laat het weg. Velden segmenteren neemt ook één beeld zoals het is.</translation>
</message>
<message>
<source>The date {0} of {1} can be {2} or {3}. Rename it with the year first, as in 2025-06-12.</source>
<translation>De datum {0} van {1} kan {2} of {3} zijn. Hernoem het met het jaar voorop, zoals 2025-06-12.</translation>
</message>
<message>
<source>Neither its metadata nor its pixels show whether it holds the offset of 1000.</source>
<translation>Noch de metadata noch de pixels laten zien of het de offset van 1000 bevat.</translation>
</message>
<message>
<source>{0} lacks BOA_ADD_OFFSET. Download the product again.</source>
<translation>In {0} ontbreekt BOA_ADD_OFFSET. Download het product opnieuw.</translation>
</message>
<message>
<source>{0} is Level-1C, without atmospheric correction or SCL. Use its Level-2A product.</source>
<translation>{0} is Level-1C, zonder atmosferische correctie of SCL. Gebruik het Level-2A-product.</translation>
</message>
<message>
<source>{0} lacks {1}. Download the product again.</source>
<translation>In {0} ontbreekt {1}. Download het product opnieuw.</translation>
</message>
<message>
<source>{0} has no scenes in a collection {1}. Check its name.</source>
<translation>{0} heeft geen scènes in een collectie {1}. Controleer de naam.</translation>
</message>
<message>
<source>The dates removed all scenes: {0} covers this area, but not from {1} to {2}. Choose other dates, or another catalogue.</source>
<translation>Door de datums vallen alle scènes af: {0} dekt dit gebied, maar niet van {1} tot {2}. Kies andere datums, of een andere catalogus.</translation>
</message>
<message>
<source>The area removed all scenes: {0} has none in {1}. Check the extent and its CRS.</source>
<translation>Door het gebied vallen alle scènes af: {0} heeft er geen in {1}. Controleer het bereik en het CRS ervan.</translation>
</message>
<message>
<source>Over {0:,} scenes match, which is the limit. Give a smaller area or season.</source>
<translation>Meer dan {0} scènes voldoen, en dat is de grens. Geef een kleiner gebied of korter seizoen op.</translation>
</message>
<message>
<source>{0} lists something that is no STAC item.</source>
<translation>{0} noemt iets dat geen STAC-item is.</translation>
</message>
<message>
<source>Give a scale too: the value is stored number × scale + offset.</source>
<translation>Geef ook een schaal op: de waarde is opgeslagen getal × schaal + offset.</translation>
</message>
<message>
<source>The mask lies outside the stack. Check that both have their true CRS set.</source>
<translation>Het masker ligt buiten de stapel. Controleer of beide het juiste CRS hebben.</translation>
</message>
<message>
<source>Cannot use the download cache {0} ({1}). Free some disk space, or delete that file.</source>
<translation>Kan de downloadcache {0} niet gebruiken ({1}). Maak schijfruimte vrij, of verwijder dat bestand.</translation>
</message>
<message>
<source>{0} did not answer with JSON. Check the address, and any proxy.</source>
<translation>{0} antwoordde niet met JSON. Controleer het adres en een eventuele proxy.</translation>
</message>
<message>
<source>{0} does not answer ({1}). Try again later.</source>
<translation>{0} antwoordt niet ({1}). Probeer het later opnieuw.</translation>
</message>
<message>
<source>The pages of {0} go round in a circle. Try again later.</source>
<translation>De pagina's van {0} lopen in een kring. Probeer het later opnieuw.</translation>
</message>
<message>
<source>{0}, and asks for a wait of {1:.0f} minutes</source>
<translation>{0}, en vraagt {1:.0f} minuten te wachten</translation>
</message>
<message>
<source>{0} is not an http or https address.</source>
<translation>{0} is geen http- of https-adres.</translation>
</message>
<message>
<source>{0} did not answer with features. Check the address.</source>
<translation>{0} antwoordde niet met objecten. Controleer het adres.</translation>
</message>
<message>
<source>{0} answered {1}.</source>
<translation>{0} antwoordde {1}.</translation>
</message>
<message>
<source>{0} did not send the part of an image that was asked for.</source>
<translation>{0} stuurde het gevraagde deel van een beeld niet.</translation>
</message>
<message>
<source>{0} is damaged, or no image.</source>
<translation>{0} is beschadigd, of geen beeld.</translation>
</message>
<message>
<source>The certificate of {0} is not trusted. Add its authority to the trusted ones: in QGIS under Options, Authentication; from Python with REQUESTS_CA_BUNDLE.</source>
<translation>Het certificaat van {0} wordt niet vertrouwd. Voeg de uitgever toe aan de vertrouwde: in QGIS onder Opties, Authenticatie; vanuit Python met REQUESTS_CA_BUNDLE.</translation>
</message>
<message>
<source>The proxy does not let requests through to {0}. Check its address, user name and password: in QGIS under Options, Network; from Python in HTTPS_PROXY.</source>
<translation>De proxy laat geen verzoeken naar {0} door. Controleer adres, gebruikersnaam en wachtwoord: in QGIS onder Opties, Netwerk; vanuit Python in HTTPS_PROXY.</translation>
</message>
<message>
<source>{0} Check the user name and password for Copernicus Data Space.</source>
<translation>{0} Controleer de gebruikersnaam en het wachtwoord voor Copernicus Data Space.</translation>
</message>
<message>
<source>Could not get access to the images: {0}</source>
<translation>Kon geen toegang tot de beelden krijgen: {0}</translation>
</message>
<message>
<source>en</source>
<translation>nl</translation>
</message>
<message>
<source>Got {0:,} parcels of {1}: compare that with your images' season</source>
<translation>{0} percelen van {1} ontvangen: vergelijk dat met het seizoen van uw beelden</translation>
</message>
<message>
<source>Got {0:,} parcels whose year is not stated</source>
<translation>{0} percelen ontvangen, zonder vermeld jaar</translation>
</message>
<message>
<source>Left out {0:,} ditches and landscape elements</source>
<translation>{0} sloten en landschapselementen weggelaten</translation>
</message>
<message>
<source>{0} has no parcels in this area. Check the extent, its CRS and the address.</source>
<translation>{0} heeft geen percelen in dit gebied. Controleer het bereik, het CRS ervan en het adres.</translation>
</message>
<message>
<source>The area has over {0:,} parcels, which is the limit. Give a smaller one.</source>
<translation>Het gebied heeft meer dan {0} percelen, en dat is de grens. Geef een kleiner gebied op.</translation>
</message>
<message>
<source>{0} will be a GeoTIFF. Give it a name that ends in .tif.</source>
<translation>{0} wordt een GeoTIFF. Geef het een naam die eindigt op .tif.</translation>
</message>
<message>
<source>Cannot read {0} ({1}). If it is damaged or cut off, download or export it again.</source>
<translation>Kan {0} niet lezen ({1}). Download of exporteer het opnieuw als het beschadigd of afgebroken is.</translation>
</message>
<message>
<source>{0} holds several rasters. Stack it as a folder, or add one as a layer.</source>
<translation>{0} bevat meerdere rasters. Stapel de map ervan, of voeg er één als laag toe.</translation>
</message>
<message>
<source>{0} has no CRS or no position. Give it one with Assign Projection or the Georeferencer, or leave it out.</source>
<translation>{0} heeft geen CRS of geen positie. Geef het die met Projectie toewijzen of de Georeferencer, of laat het weg.</translation>
</message>
<message>
<source>Segmenting {0}: {1} values per pixel</source>
<translation>Segmenteren op {0}: {1} waarden per pixel</translation>
</message>
<message>
<source>Comparing {0}, as shares of the usual range</source>
<translation>Vergelijken op {0}, als deel van het gebruikelijke bereik</translation>
</message>
<message>
<source>THRESHOLD is {0:g}, but has to be 0 or more.</source>
<translation>THRESHOLD is {0:g}, maar moet 0 of meer zijn.</translation>
</message>
<message>
<source>Comparing {0}</source>
<translation>Vergelijken op {0}</translation>
</message>
<message>
<source>None of the polygons lies on the data of {0}. Check that both show the same area and have their true CRS set.</source>
<translation>Geen van de polygonen ligt op de gegevens van {0}. Controleer of beide hetzelfde gebied tonen en het juiste CRS hebben.</translation>
</message>
<message>
<source>{0} holds only nodata. Check its nodata value.</source>
<translation>{0} bevat alleen nodata. Controleer de nodata-waarde.</translation>
</message>
<message>
<source>the bands</source>
<translation>de banden</translation>
</message>
<message>
<source>No polygon has a confidence, so the minimum confidence removes none.</source>
<translation>Geen polygoon heeft een zekerheid, dus de minimale zekerheid verwijdert er geen.</translation>
</message>
<message>
<source>area {:.3g} ha is under {:g}</source>
<translation>oppervlakte {:.3g} ha ligt onder {:g}</translation>
</message>
<message>
<source>area {:.4g} ha is over {:g}</source>
<translation>oppervlakte {:.4g} ha ligt boven {:g}</translation>
</message>
<message>
<source>width {:.3g} m is under {:g}</source>
<translation>breedte {:.3g} m ligt onder {:g}</translation>
</message>
<message>
<source>compactness {:.2g} is under {:g}</source>
<translation>compactheid {:.2g} ligt onder {:g}</translation>
</message>
<message>
<source>confidence {:.3g} is under {:g}</source>
<translation>zekerheid {:.3g} ligt onder {:g}</translation>
</message>
<message>
<source>{0} is {1:g}, but has to be {2:g} or more.</source>
<translation>{0} is {1:g}, maar moet {2:g} of meer zijn.</translation>
</message>
<message>
<source>{0} is {1:g}, but has to be from {2:g} to {3:g}.</source>
<translation>{0} is {1:g}, maar moet tussen {2:g} en {3:g} liggen.</translation>
</message>
<message>
<source>MAX_AREA is under MIN_AREA, so no field could pass.</source>
<translation>MAX_AREA ligt onder MIN_AREA, dus geen veld zou voldoen.</translation>
</message>
<message>
<source>Auto</source>
<translation>Auto</translation>
</message>
<message>
<source>Random forest</source>
<translation>Random forest</translation>
</message>
<message>
<source>The start, {0}, is after the end, {1}. Swap them.</source>
<translation>Het begin, {0}, ligt na het einde, {1}. Verwissel ze.</translation>
</message>
<message>
<source>A stack needs a projected CRS. Leave CRS empty for the local UTM zone.</source>
<translation>Een stapel heeft een geprojecteerd CRS nodig. Laat CRS leeg voor de plaatselijke UTM-zone.</translation>
</message>
<message>
<source>The extent has no CRS. Give one, as in 5.5,5.7,52.4,52.6 [EPSG:4326].</source>
<translation>Het bereik heeft geen CRS. Geef er een op, zoals 5.5,5.7,52.4,52.6 [EPSG:4326].</translation>
</message>
<message>
<source>The extent is empty. Draw an area with a width and a height.</source>
<translation>Het bereik is leeg. Teken een gebied met een breedte en een hoogte.</translation>
</message>
<message>
<source>The extent lies outside all the images. Check it, and its CRS.</source>
<translation>Het bereik ligt buiten alle beelden. Controleer het en het CRS ervan.</translation>
</message>
<message>
<source>The area is {0:,.0f} km²; the limit is {1:,.0f} km². Give a smaller one.</source>
<translation>Het gebied is {0:.0f} km²; de grens is {1:.0f} km². Geef een kleiner gebied op.</translation>
</message>
<message>
<source>There is no imagery to stack. Add bands or an index; SCL alone is a mask.</source>
<translation>Er zijn geen beelden om te stapelen. Voeg banden of een index toe; SCL alleen is een masker.</translation>
</message>
<message>
<source>has none of {0}</source>
<translation>heeft niets van {0}</translation>
</message>
<message>
<source>The images run from {0} to {1}, and none lies between the start and the end. Change those dates, or leave them empty.</source>
<translation>De beelden lopen van {0} tot {1}, en geen ervan ligt tussen het begin en het einde. Wijzig die datums, of laat ze leeg.</translation>
</message>
<message>
<source>There are {0} dates; the limit is {1}. Give one season.</source>
<translation>Er zijn {0} datums; de grens is {1}. Geef één seizoen op.</translation>
</message>
<message>
<source>Give images or a folder, or else an area, a first day and a last day to search.</source>
<translation>Geef beelden of een map op, of anders een gebied, een eerste en een laatste dag om te zoeken.</translation>
</message>
<message>
<source>The limit of a season is {0} days. Bring the first and last day closer.</source>
<translation>De grens van een seizoen is {0} dagen. Leg de eerste en de laatste dag dichter bij elkaar.</translation>
</message>
<message>
<source>Checking {0} scenes of {1} dates for cloud over the area</source>
<translation>{0} scènes van {1} datums worden op wolken boven het gebied gecontroleerd</translation>
</message>
<message>
<source>{0:.0%} of the scene is cloud</source>
<translation>{0:.0%} van de scène is bewolkt</translation>
</message>
<message>
<source>Fetching {0} for {1:,.0f} km² from {2} scenes: parts of {3} files, about {4:,.0f} MB less what the cache holds</source>
<translation>{0} ophalen voor {1:.0f} km² uit {2} scènes: delen van {3} bestanden, ongeveer {4:.0f} MB min wat de cache bevat</translation>
</message>
<message>
<source>None of the {0} scenes has bands that can be read over HTTP. Check the collection.</source>
<translation>Geen van de {0} scènes heeft banden die via HTTP te lezen zijn. Controleer de collectie.</translation>
</message>
<message>
<source>The maximum cloud share of {0:g} removed all {1} scenes; the clearest has {2:.2f}. Raise it.</source>
<translation>Door het maximale bewolkte deel van {0:g} vallen alle {1} scènes af; de helderste heeft {2:.2f}. Verhoog het.</translation>
</message>
<message>
<source>Left out {0}, which cannot be read: {1}</source>
<translation>{0} is weggelaten, want onleesbaar: {1}</translation>
</message>
<message>
<source>The service is failing, so no stack was written. {0}</source>
<translation>De dienst hapert, dus er is geen stapel geschreven. {0}</translation>
</message>
<message>
<source>{0} holds only masks. Choose a raster with imagery in it.</source>
<translation>{0} bevat alleen maskers. Kies een raster met beelden erin.</translation>
</message>
<message>
<source>{0} of {1} comes to about {2:.4g}, which it cannot be. Set the scale and offset so that stored number × scale + offset is its true value: for Sentinel-2 since 2022, 0.0001 and -0.1.</source>
<translation>{0} van {1} komt op ongeveer {2:.4g}, wat niet kan. Stel schaal en offset zo in dat opgeslagen getal × schaal + offset de ware waarde is: voor Sentinel-2 sinds 2022 zijn dat 0.0001 en -0.1.</translation>
</message>
<message>
<source>{0} by {1} pixels of {2:.3g} m</source>
<translation>{0} bij {1} pixels van {2:.3g} m</translation>
</message>
<message>
<source>Stacking {0} dates of {1} on {2}</source>
<translation>{0} datums van {1} stapelen op {2}</translation>
</message>
<message>
<source>Dropped {0}: {1}</source>
<translation>{0} afgevallen: {1}</translation>
</message>
<message>
<source>Moved {0} dates into line, by up to {1:.1f} m</source>
<translation>{0} datums uitgelijnd, met hoogstens {1:.1f} m</translation>
</message>
<message>
<source>{0} has no scale in its files, and is kept as stored.</source>
<translation>{0} heeft geen schaal in de bestanden en blijft zoals opgeslagen.</translation>
</message>
<message>
<source>{0} dates have no SCL layer, so only their nodata counts as cloud.</source>
<translation>{0} datums hebben geen SCL-laag, dus alleen hun nodata telt als wolk.</translation>
</message>
<message>
<source>{0} has no {1}.</source>
<translation>{0} heeft geen {1}.</translation>
</message>
<message>
<source>The images cannot give '{0}'. They offer: {1}.</source>
<translation>De beelden kunnen '{0}' niet leveren. Ze bieden: {1}.</translation>
</message>
<message>
<source>The images have no data in this area. Check the extent and their nodata.</source>
<translation>De beelden hebben geen gegevens in dit gebied. Controleer het bereik en hun nodata.</translation>
</message>
<message>
<source>{0:.0f}% clear, under the {1:.0%} needed</source>
<translation>{0:.0f}% onbewolkt, minder dan de vereiste {1:.0%}</translation>
</message>
<message>
<source>No date is {0:.0%} clear over the area; the best is {1}, at {2:.0%}. Lower the minimum clear share, or add more dates.</source>
<translation>Geen datum is boven het gebied {0:.0%} onbewolkt; de beste is {1}, met {2:.0%}. Verlaag het minimale onbewolkte deel, of voeg datums toe.</translation>
</message>
<message>
<source>No clear date shows the green-up (usually {0} to {1} at this latitude).</source>
<translation>Geen onbewolkte datum toont het groen worden (op deze breedte meestal {0} tot {1}).</translation>
</message>
<message>
<source>No clear date shows the ripening (usually {0} to {1} at this latitude).</source>
<translation>Geen onbewolkte datum toont het afrijpen (op deze breedte meestal {0} tot {1}).</translation>
</message>
<message>
<source>January February March April May June July August September October November December</source>
<translation>januari februari maart april mei juni juli augustus september oktober november december</translation>
</message>
<message>
<source>Clear dates per month: {0}</source>
<translation>Onbewolkte datums per maand: {0}</translation>
</message>
<message>
<source>The dates span {0} days, too few to hold both green-up and ripening.</source>
<translation>De datums beslaan {0} dagen, te weinig voor zowel het groen worden als het afrijpen.</translation>
</message>
<message>
<source>Longest gap: {0} days, from {1} to {2}</source>
<translation>Langste gat: {0} dagen, van {1} tot {2}</translation>
</message>
<message>
<source>{0} Fields that differ only then will be joined; add dates if you can.</source>
<translation>{0} Velden die alleen dan verschillen vallen samen; voeg zo mogelijk datums toe.</translation>
</message>
<message>
<source>The output {0} is also an input. Choose another name for it.</source>
<translation>De uitvoer {0} is ook een invoer. Kies er een andere naam voor.</translation>
</message>
<message>
<source>Cannot write {0}: {1}. Check that the disk has room, that the folder is writable and that no other program holds the file.</source>
<translation>Kan {0} niet schrijven: {1}. Controleer of de schijf ruimte heeft, of de map schrijfbaar is en of geen ander programma het bestand vasthoudt.</translation>
</message>
<message>
<source>Tuning on {0:,} of the parcels, in ten patches</source>
<translation>Afstellen op {0} van de percelen, in tien vlakken</translation>
</message>
<message>
<source>Tuning needs {0} parcels of half a hectare or more on {1}, and there are {2}. Add parcels, or check that both show the same area and have their true CRS set.</source>
<translation>Afstellen vraagt {0} percelen van een halve hectare of meer op {1}, en er zijn er {2}. Voeg percelen toe, of controleer of beide hetzelfde gebied tonen en het juiste CRS hebben.</translation>
</message>
<message>
<source>Keep the defaults: {0}. On parcels that were not tuned on, tuning changes the score by {1:+.3f} (90% interval {2:+.3f} to {3:+.3f}), which is no gain beyond noise.</source>
<translation>Houd de standaardwaarden: {0}. Op percelen waarop niet is afgesteld, verandert afstellen de score met {1:+.3f} (90%-interval {2:+.3f} tot {3:+.3f}), en dat is geen winst boven de ruis.</translation>
</message>
<message>
<source>Use {0}. On parcels that were not tuned on, tuning changes the score by {1:+.3f} (90% interval {2:+.3f} to {3:+.3f}).</source>
<translation>Gebruik {0}. Op percelen waarop niet is afgesteld, verandert afstellen de score met {1:+.3f} (90%-interval {2:+.3f} tot {3:+.3f}).</translation>
</message>
<message>
<source>The defaults</source>
<translation>De standaardwaarden</translation>
</message>
<message>
<source>Tuned</source>
<translation>Afgesteld</translation>
</message>
<message>
<source>Tuning the segmentation</source>
<translation>De segmentatie afstellen</translation>
</message>
<message>
<source>Detail {0:g}, then Merge Segments at {1:g}</source>
<translation>Detail {0:g}, dan Segmenten samenvoegen bij {1:g}</translation>
</message>
<message>
<source>On parcels that were not tuned on</source>
<translation>Op percelen waarop niet is afgesteld</translation>
</message>
<message>
<source>Split against spanning</source>
<translation>Gesplitst tegen overspannend</translation>
</message>
<message>
<source>Lower left is better. Each line is one Detail, and its points are merge thresholds. A split field can be merged later, while a spanning one mixes two crops.</source>
<translation>Linksonder is beter. Elke lijn is één detail, en de punten erop zijn drempels. Een gesplitst veld kan later worden samengevoegd, terwijl een overspannend veld twee gewassen mengt.</translation>
</message>
<message>
<source>All settings</source>
<translation>Alle instellingen</translation>
</message>
<message>
<source>These are on all the parcels, which flatters the highest.</source>
<translation>Deze gelden voor alle percelen, wat de hoogste flatteert.</translation>
</message>
<message>
<source>Parcels that are split</source>
<translation>Gesplitste percelen</translation>
</message>
<message>
<source>Fields that span parcels</source>
<translation>Velden die percelen overspannen</translation>
</message>
<message>
<source>Detail {0:g}, without merging</source>
<translation>Detail {0:g}, zonder samenvoegen</translation>
</message>
<message>
<source>Setting</source>
<translation>Instelling</translation>
</message>
<message>
<source>{0} settings were tried on {1:,} parcels of {2}. The score is panoptic quality, less {3:g} times the share of spanning fields.</source>
<translation>Er zijn {0} instellingen geprobeerd op {1} percelen van {2}. De score is de panoptische kwaliteit, min {3:g} maal het aandeel overspannende velden.</translation>
</message>
<message>
<source>The land is cut into {0} strips. Each is scored with the setting that is best on the others.</source>
<translation>Het land is in {0} stroken verdeeld. Elke strook wordt getoetst met de instelling die op de andere het best is.</translation>
</message>
<message>
<source>Highest score</source>
<translation>Hoogste score</translation>
</message>
<message>
<source>Validation against parcels</source>
<translation>Toetsing aan percelen</translation>
</message>
<message>
<source>From the parcels' outlines to the fields'</source>
<translation>Van de omtrekken van de percelen naar die van de velden</translation>
</message>
<message>
<source>From the fields' outlines to the parcels'</source>
<translation>Van de omtrekken van de velden naar die van de percelen</translation>
</message>
<message>
<source>The intervals come from resampling the parcels, those that share a field together.</source>
<translation>De intervallen komen uit het hertrekken van de percelen, waarbij percelen die een veld delen samen blijven.</translation>
</message>
<message>
<source>Map</source>
<translation>Kaart</translation>
</message>
<message>
<source>Found</source>
<translation>Gevonden</translation>
</message>
<message>
<source>share of the parcels that a field matches</source>
<translation>aandeel van de percelen waarbij een veld past</translation>
</message>
<message>
<source>1 is a perfect fit</source>
<translation>1 is een perfecte overeenkomst</translation>
</message>
<message>
<source>Over-segmentation</source>
<translation>Oversegmentatie</translation>
</message>
<message>
<source>share of a parcel in fields other than its main one</source>
<translation>deel van een perceel in andere velden dan het voornaamste</translation>
</message>
<message>
<source>Under-segmentation</source>
<translation>Ondersegmentatie</translation>
</message>
<message>
<source>share of that main field on other parcels</source>
<translation>deel van dat voornaamste veld op andere percelen</translation>
</message>
<message>
<source>Left out</source>
<translation>Weggelaten</translation>
</message>
<message>
<source>share of a parcel in no field</source>
<translation>deel van een perceel dat in geen veld ligt</translation>
</message>
<message>
<source>By count and by area</source>
<translation>Naar aantal en naar oppervlakte</translation>
</message>
<message>
<source>By parcel size</source>
<translation>Naar perceelgrootte</translation>
</message>
<message>
<source>Boundary distance</source>
<translation>Afstand tussen grenzen</translation>
</message>
<message>
<source>Verdicts</source>
<translation>Oordelen</translation>
</message>
<message>
<source>What the filters left out</source>
<translation>Wat de filters weglieten</translation>
</message>
<message>
<source>Figure</source>
<translation>Kengetal</translation>
</message>
<message>
<source>Value</source>
<translation>Waarde</translation>
</message>
<message>
<source>95% interval</source>
<translation>95%-interval</translation>
</message>
<message>
<source>Meaning</source>
<translation>Betekenis</translation>
</message>
<message>
<source>By count</source>
<translation>Naar aantal</translation>
</message>
<message>
<source>By area</source>
<translation>Naar oppervlakte</translation>
</message>
<message>
<source>Size (ha)</source>
<translation>Grootte (ha)</translation>
</message>
<message>
<source>Median (m)</source>
<translation>Mediaan (m)</translation>
</message>
<message>
<source>Mean (m)</source>
<translation>Gemiddelde (m)</translation>
</message>
<message>
<source>90% under (m)</source>
<translation>90% onder (m)</translation>
</message>
<message>
<source>Within 10 m</source>
<translation>Binnen 10 m</translation>
</message>
<message>
<source>{0}: {1:.1f} ha, IoU {2:.2f}, at latitude {3:.4f}, longitude {4:.4f}</source>
<translation>{0}: {1:.1f} ha, IoU {2:.2f}, op breedte {3:.4f}, lengte {4:.4f}</translation>
</message>
<message>
<source>The worst cases</source>
<translation>De slechtste gevallen</translation>
</message>
<message>
<source>The unmatched parcels in which the most land is drawn wrongly.</source>
<translation>De percelen zonder passend veld waarin het meeste land verkeerd is getekend.</translation>
</message>
<message>
<source>Fields: {0}. Parcels: {1}.</source>
<translation>Velden: {0}. Percelen: {1}.</translation>
</message>
<message>
<source>Nothing.</source>
<translation>Niets.</translation>
</message>
<message>
<source>Matched, split and spanning leave out the {0:,} parcels under {1:g} ha, which hold {2:,.1f} ha.</source>
<translation>Passend, gesplitst en overspannend laten de {0} percelen onder {1:g} ha weg, samen {2:.1f} ha.</translation>
</message>
<message>
<source>the parcel</source>
<translation>het perceel</translation>
</message>
<message>
<source>other parcels</source>
<translation>andere percelen</translation>
</message>
<message>
<source>fields</source>
<translation>velden</translation>
</message>
<message>
<source>Count</source>
<translation>Aantal</translation>
</message>
<message>
<source>matched: {0:.0%} or more</source>
<translation>passend: {0:.0%} of meer</translation>
</message>
<message>
<source>No parcel lies in the area. Check that both have their true CRS set.</source>
<translation>Geen perceel ligt in het gebied. Controleer of beide het juiste CRS hebben.</translation>
</message>
<message>
<source>The fields and the parcels both need at least one polygon with an area.</source>
<translation>De velden en de percelen moeten elk minstens één polygoon met een oppervlakte hebben.</translation>
</message>
<message>
<source>The fields and the parcels do not overlap. Check that both show the same area and have their true CRS set.</source>
<translation>De velden en de percelen overlappen niet. Controleer of beide hetzelfde gebied tonen en het juiste CRS hebben.</translation>
</message>
<message>
<source>{0:.0%} of the parcels lie beyond the fields' extent, and count as missed. Give an area to score only the parcels in it.</source>
<translation>{0:.0%} van de percelen ligt buiten het bereik van de velden en telt als gemist. Geef een gebied op om alleen de percelen daarin te toetsen.</translation>
</message>
<message>
<source>Parcels are cut up about as much as they are joined: leave Detail, and add dates if you can.</source>
<translation>Percelen worden ongeveer evenveel opgeknipt als samengevoegd: laat het detail staan en voeg zo mogelijk datums toe.</translation>
</message>
<message>
<source>No parcel is large enough to be scored: lower the smallest parcel size.</source>
<translation>Geen perceel is groot genoeg om te toetsen: verlaag de kleinste perceelgrootte.</translation>
</message>
<message>
<source>Much of the parcels lies in no field, which Detail will not mend: check the area, the mask, the filters and the clouds, or add dates.</source>
<translation>Veel van de percelen ligt in geen veld, en dat verhelpt het detail niet: controleer het gebied, het masker, de filters en de wolken, of voeg datums toe.</translation>
</message>
<message>
<source>Few parcels are cut up or joined: leave the settings as they are.</source>
<translation>Weinig percelen worden opgeknipt of samengevoegd: laat de instellingen staan.</translation>
</message>
<message>
<source>Parcels are cut up more than they are joined: lower Detail, or merge more.</source>
<translation>Percelen worden meer opgeknipt dan samengevoegd: verlaag het detail, of voeg meer samen.</translation>
</message>
<message>
<source>Parcels are joined more than they are cut up: raise Detail, or merge less.</source>
<translation>Percelen worden meer samengevoegd dan opgeknipt: verhoog het detail, of voeg minder samen.</translation>
</message>
<message>
<source>F1 times the mean IoU of the matches</source>
<translation>F1 maal de gemiddelde IoU van de passende paren</translation>
</message>
<message>
<source>F1, all fields</source>
<translation>F1, alle velden</translation>
</message>
<message>
<source>the same, counting every field in the area (needs the area)</source>
<translation>hetzelfde, met elk veld in het gebied meegeteld (vraagt het gebied)</translation>
</message>
<message>
<source>each parcel's best intersection over union, averaged</source>
<translation>de beste doorsnede gedeeld door vereniging van elk perceel, gemiddeld</translation>
</message>
<message>
<source>share of the parcels' area that lies in a field</source>
<translation>deel van de oppervlakte van de percelen dat in een veld ligt</translation>
</message>
<message>
<source>share of those parcels that no field covers so far</source>
<translation>aandeel van die percelen dat geen veld zo ver dekt</translation>
</message>
<message>
<source>object F1 on the {0:,} parcels of {1:g} ha or more; a match has an IoU above 0.5</source>
<translation>object-F1 op de {0} percelen van {1:g} ha of meer; een passend paar heeft een IoU boven 0,5</translation>
</message>
<message>
<source>share of the {0:,} parcels of {1:g} ha or more that one field covers to {2:.0%}</source>
<translation>aandeel van de {0} percelen van {1:g} ha of meer dat één veld voor {2:.0%} dekt</translation>
</message>
<message>
<source>share of the {0:,} fields that lie half on those parcels, of which two each fill {1:.0%}</source>
<translation>aandeel van de {0} velden die half op die percelen liggen, waarvan er twee elk {1:.0%} vullen</translation>
</message>
<message>
<source>From version 1.21, onnxruntime needs a newer Visual C++ runtime than the one that QGIS has loaded. Update QGIS and Microsoft's Visual C++ Redistributable, or install an earlier onnxruntime with the command below.</source>
<translation>Vanaf versie 1.21 heeft onnxruntime een nieuwere Visual C++-runtime nodig dan QGIS heeft geladen. Werk QGIS en de Visual C++ Redistributable van Microsoft bij, of installeer een oudere onnxruntime met de opdracht hieronder.</translation>
</message>
<message>
<source>Run in the OSGeo4W Shell:</source>
<translation>Voer uit in de OSGeo4W Shell:</translation>
</message>
<message>
<source>Run in a terminal:</source>
<translation>Voer uit in een terminal:</translation>
</message>
<message>
<source>In QGIS's Python, {0}.</source>
<translation>In de Python van QGIS: {0}.</translation>
</message>
<message>
<source>{0} is missing</source>
<translation>{0} ontbreekt</translation>
</message>
<message>
<source>{0} {1} is older than {2}</source>
<translation>{0} {1} is ouder dan {2}</translation>
</message>
<message>
<source>{0} is broken ({1})</source>
<translation>{0} is defect ({1})</translation>
</message>
<message>
<source>stacks, segmenting, merging and crops</source>
<translation>stapels, segmenteren, samenvoegen en gewassen</translation>
</message>
<message>
<source>Felzenszwalb, SLIC and watershed</source>
<translation>Felzenszwalb, SLIC en waterscheiding</translation>
</message>
<message>
<source>training the forest and the SVM</source>
<translation>het trainen van random forest en SVM</translation>
</message>
<message>
<source>training a crop model</source>
<translation>het trainen van een gewasmodel</translation>
</message>
<message>
<source>the boundary network, and crops</source>
<translation>het grensnetwerk en gewassen</translation>
</message>
<message>
<source>Field Delineation: packages</source>
<translation>Field Delineation: pakketten</translation>
</message>
<message>
<source>Package</source>
<translation>Pakket</translation>
</message>
<message>
<source>Version</source>
<translation>Versie</translation>
</message>
<message>
<source>State</source>
<translation>Toestand</translation>
</message>
<message>
<source>Needed for</source>
<translation>Nodig voor</translation>
</message>
<message>
<source>broken</source>
<translation>defect</translation>
</message>
<message>
<source>everything</source>
<translation>alles</translation>
</message>
<message>
<source>Or, without the internet here, run on any computer that has it:</source>
<translation>Of voer, zonder internet hier, uit op een computer die het wel heeft:</translation>
</message>
<message>
<source>Then bring the folder 'wheels' here, and run beside it:</source>
<translation>Breng dan de map 'wheels' hierheen en voer ernaast uit:</translation>
</message>
<message>
<source>Restart QGIS afterwards. None of this needs an administrator.</source>
<translation>Start QGIS daarna opnieuw. Hiervoor is geen beheerder nodig.</translation>
</message>
<message>
<source>Everything is there.</source>
<translation>Alles is aanwezig.</translation>
</message>
<message>
<source>Copy</source>
<translation>Kopiëren</translation>
</message>
<message>
<source>too old</source>
<translation>te oud</translation>
</message>
<message>
<source>missing</source>
<translation>ontbreekt</translation>
</message>
<message>
<source>present</source>
<translation>aanwezig</translation>
</message>
<message>
<source>QGIS's Python is version {0}, in {1}.</source>
<translation>De Python van QGIS is versie {0}, in {1}.</translation>
</message>
<message>
<source>Correct crop</source>
<translation>Gewas corrigeren</translation>
</message>
<message>
<source>These two fields do not meet, so they cannot be one polygon.</source>
<translation>Deze twee velden raken elkaar niet, dus ze kunnen niet één polygoon zijn.</translation>
</message>
<message>
<source>Merge fields</source>
<translation>Velden samenvoegen</translation>
</message>
<message>
<source>The line has to cross the field from side to side.</source>
<translation>De lijn moet het veld van kant tot kant doorsnijden.</translation>
</message>
<message>
<source>Split field</source>
<translation>Veld splitsen</translation>
</message>
<message>
<source>Accept field</source>
<translation>Veld accepteren</translation>
</message>
<message>
<source>Reject field</source>
<translation>Veld afwijzen</translation>
</message>
<message>
<source>The layer '{0}' cannot be edited. Save a copy as a GeoPackage.</source>
<translation>De laag '{0}' kan niet worden bewerkt. Sla een kopie op als GeoPackage.</translation>
</message>
<message>
<source>accepted</source>
<translation>geaccepteerd</translation>
</message>
<message>
<source>rejected</source>
<translation>afgewezen</translation>
</message>
<message>
<source>edited</source>
<translation>bewerkt</translation>
</message>
<message>
<source>With neighbour 1. Press another's number to take that one.</source>
<translation>Met buur 1. Druk op het nummer van een andere om die te nemen.</translation>
</message>
<message>
<source>Order</source>
<translation>Volgorde</translation>
</message>
<message>
<source>under</source>
<translation>onder</translation>
</message>
<message>
<source>Accept</source>
<translation>Accepteren</translation>
</message>
<message>
<source>Reject</source>
<translation>Afwijzen</translation>
</message>
<message>
<source>Crop…</source>
<translation>Gewas…</translation>
</message>
<message>
<source>Merge</source>
<translation>Samenvoegen</translation>
</message>
<message>
<source>Split…</source>
<translation>Splitsen…</translation>
</message>
<message>
<source>Undo</source>
<translation>Ongedaan</translation>
</message>
<message>
<source>Previous</source>
<translation>Vorige</translation>
</message>
<message>
<source>Next</source>
<translation>Volgende</translation>
</message>
<message>
<source>Save</source>
<translation>Opslaan</translation>
</message>
<message>
<source>The layer has no CRS. Give it its true one with Assign Projection.</source>
<translation>De laag heeft geen CRS. Geef deze het juiste met Projectie toewijzen.</translation>
</message>
<message>
<source>Field Delineation</source>
<translation>Field Delineation</translation>
</message>
<message>
<source>Open a Chain in the Model Designer</source>
<translation>Een keten openen in de modelontwerper</translation>
</message>
<message>
<source>Review Fields</source>
<translation>Velden controleren</translation>
</message>
<message>
<source>Check Packages…</source>
<translation>Pakketten controleren…</translation>
</message>
<message>
<source>Machine-translated</source>
<translation>Automatisch vertaald</translation>
</message>
<message>
<source>Worst matched first</source>
<translation>Slechtst passende eerst</translation>
</message>
<message>
<source>Least certain crop first</source>
<translation>Minst zekere gewas eerst</translation>
</message>
<message>
<source>Least confident first</source>
<translation>Minst zekere eerst</translation>
</message>
<message>
<source>Least compact first</source>
<translation>Minst compacte eerst</translation>
</message>
<message>
<source>Click a line across the field, and end it with a right click.</source>
<translation>Klik een lijn dwars door het veld en sluit af met een rechterklik.</translation>
</message>
<message>
<source>Choose a stack to see the season.</source>
<translation>Kies een stapel om het seizoen te zien.</translation>
</message>
<message>
<source>field</source>
<translation>veld</translation>
</message>
<message>
<source>This layer is temporary. Make it permanent to go on another day.</source>
<translation>Deze laag is tijdelijk. Maak deze permanent om een andere dag verder te gaan.</translation>
</message>
<message>
<source>No doubtful field is left.</source>
<translation>Er is geen twijfelachtig veld meer.</translation>
</message>
<message>
<source>Add a layer of fields.</source>
<translation>Voeg een laag met velden toe.</translation>
</message>
<message>
<source>Doubtful field {0:,} of {1:,}</source>
<translation>Twijfelachtig veld {0} van {1}</translation>
</message>
<message>
<source>This field has no neighbour {0}.</source>
<translation>Dit veld heeft geen buur {0}.</translation>
</message>
<message>
<source>Builds a stack, finds the fields with the boundary network, and removes slivers. Give an area and two days to fetch the images from a catalogue, or give a folder of your own.</source>
<translation>Bouwt een stapel, vindt de velden met het grensnetwerk en verwijdert splinters. Geef een gebied en twee dagen op om de beelden uit een catalogus te halen, of geef een eigen map op.</translation>
</message>
<message>
<source>Area and Season to Fields</source>
<translation>Van gebied en seizoen naar velden</translation>
</message>
<message>
<source>Learns the crops from a survey, and gives each field its crop. Build the stack with the layers 'fields and cereals'. The report has the accuracy, measured on whole fields.</source>
<translation>Leert de gewassen uit een veldopname en geeft elk veld zijn gewas. Bouw de stapel met de lagen 'fields and cereals'. Het rapport bevat de nauwkeurigheid, gemeten op hele velden.</translation>
</message>
<message>
<source>Fields and Survey to Crops</source>
<translation>Van velden en opname naar gewassen</translation>
</message>
<message>
<source>Finds the fields with the boundary network, removes slivers, and scores the rest against reference parcels. The report says which way to adjust the detail.</source>
<translation>Vindt de velden met het grensnetwerk, verwijdert splinters en toetst de rest aan referentiepercelen. Het rapport zegt in welke richting het detail moet.</translation>
</message>
<message>
<source>Stack to Validated Fields</source>
<translation>Van stapel naar getoetste velden</translation>
</message>
</context>
</TS>
