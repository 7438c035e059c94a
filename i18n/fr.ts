<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<!-- Machine-translated. Corrections are welcome. -->
<context>
<name>field_delineation</name>
<message>
<source>Report</source>
<translation>Rapport</translation>
</message>
<message>
<source>Build Temporal Stack</source>
<translation>Construire une pile temporelle</translation>
</message>
<message>
<source>Puts a season of images on one grid, in one GeoTIFF with a band for each layer and date. Give an area and two days, and the images are fetched from a catalogue.
Or give raster layers or a folder: SAFE products and their zips, one file per date, one per band and date, or one for all. Dates and bands are read from the files' metadata or names, as in 20250612_B04.tif.
Clouds are removed where there is an SCL layer, cloudy dates are dropped, the files of one day are mosaicked, and the dates are moved into line. The log names each dropped date, and says how well the season is covered.</source>
<translation>Place une saison d'images sur une même grille, dans un GeoTIFF avec une bande par couche et par date. Indiquez une zone et deux jours : les images sont récupérées dans un catalogue.
Ou fournissez des couches raster ou un dossier : produits SAFE et leurs zips, un fichier par date, un par bande et par date, ou un seul pour tout. Les dates et les bandes sont lues dans les métadonnées ou les noms, comme 20250612_B04.tif.
Les nuages sont retirés là où il y a une couche SCL, les dates nuageuses sont écartées, les fichiers d'un même jour sont mosaïqués et les dates sont recalées. Le journal nomme chaque date écartée et dit si la saison est bien couverte.</translation>
</message>
<message>
<source>Value = stored number × scale + offset, in place of what the files say.</source>
<translation>Valeur = nombre stocké × échelle + décalage, à la place de ce qu'indiquent les fichiers.</translation>
</message>
<message>
<source>Bands and indices, such as 'B04, B08, NDRE', or the preset 'fields' or 'fields and cereals'. VV and VH add Sentinel-1. Left empty: all that the files offer, or from a catalogue 'fields'.</source>
<translation>Bandes et indices, comme 'B04, B08, NDRE', ou le préréglage 'fields' ou 'fields and cereals'. VV et VH ajoutent Sentinel-1. Si vide : tout ce qu'offrent les fichiers, ou 'fields' pour un catalogue.</translation>
</message>
<message>
<source>A date is dropped if less than this share of the area is clear.</source>
<translation>Une date est écartée si la part dégagée de la zone est plus faible.</translation>
</message>
<message>
<source>Interpolates in time, for use in other tools. This plugin does not need it.</source>
<translation>Interpole dans le temps, pour d'autres outils. Cette extension n'en a pas besoin.</translation>
</message>
<message>
<source>Folders inside it are read too.</source>
<translation>Les sous-dossiers sont lus aussi.</translation>
</message>
<message>
<source>Used if no images are given. Only Copernicus Data Space needs an account.</source>
<translation>Utilisé si aucune image n'est fournie. Seul Copernicus Data Space demande un compte.</translation>
</message>
<message>
<source>Margin round clouds (m)</source>
<translation>Marge autour des nuages (m)</translation>
</message>
<message>
<source>Takes the nearest pixel, in place of interpolating.</source>
<translation>Prend le pixel le plus proche au lieu d'interpoler.</translation>
</message>
<message>
<source>Removes shifts of up to three pixels between dates.</source>
<translation>Corrige les décalages entre dates, jusqu'à trois pixels.</translation>
</message>
<message>
<source>Left empty: that of the finest layer.</source>
<translation>Si vide : celle de la couche la plus fine.</translation>
</message>
<message>
<source>Left empty: that of the images if it is in true metres, else the UTM zone.</source>
<translation>Si vide : celui des images s'il est en mètres vrais, sinon la zone UTM.</translation>
</message>
<message>
<source>Layers</source>
<translation>Couches</translation>
</message>
<message>
<source>Minimum clear share</source>
<translation>Part dégagée minimale</translation>
</message>
<message>
<source>Fill cloud gaps</source>
<translation>Combler les lacunes nuageuses</translation>
</message>
<message>
<source>Stack</source>
<translation>Pile</translation>
</message>
<message>
<source>Dates kept</source>
<translation>Dates conservées</translation>
</message>
<message>
<source>Dates dropped</source>
<translation>Dates écartées</translation>
</message>
<message>
<source>Images</source>
<translation>Images</translation>
</message>
<message>
<source>Folder of images</source>
<translation>Dossier d'images</translation>
</message>
<message>
<source>Area</source>
<translation>Zone</translation>
</message>
<message>
<source>First day</source>
<translation>Premier jour</translation>
</message>
<message>
<source>Last day</source>
<translation>Dernier jour</translation>
</message>
<message>
<source>Catalogue</source>
<translation>Catalogue</translation>
</message>
<message>
<source>The catalogue chosen above still sets the rules for signing and offsets.</source>
<translation>Le catalogue choisi plus haut fixe toujours les règles de signature et de décalage.</translation>
</message>
<message>
<source>Cloudier scenes are not looked at. The others are judged over the area.</source>
<translation>Les scènes plus nuageuses sont ignorées. Les autres sont jugées sur la zone.</translation>
</message>
<message>
<source>Lets a stopped run resume, and a stack be widened, without fetching twice.</source>
<translation>Permet de reprendre un traitement arrêté, ou d'élargir une pile, sans télécharger deux fois.</translation>
</message>
<message>
<source>Repeat 20 m pixels</source>
<translation>Répéter les pixels de 20 m</translation>
</message>
<message>
<source>Move dates into line</source>
<translation>Recaler les dates</translation>
</message>
<message>
<source>Pixel size (m)</source>
<translation>Taille du pixel (m)</translation>
</message>
<message>
<source>CRS</source>
<translation>SCR</translation>
</message>
<message>
<source>Scale</source>
<translation>Échelle</translation>
</message>
<message>
<source>Offset</source>
<translation>Décalage</translation>
</message>
<message>
<source>Give either images or a folder of images, not both.</source>
<translation>Indiquez des images ou un dossier d'images, pas les deux.</translation>
</message>
<message>
<source>Copernicus Data Space needs an account. Under Sign-in, add a Basic configuration with your user name and password.</source>
<translation>Copernicus Data Space demande un compte. Sous Connexion, ajoutez une configuration Basic avec votre identifiant et votre mot de passe.</translation>
</message>
<message>
<source>Sign-in</source>
<translation>Connexion</translation>
</message>
<message>
<source>Address of another STAC API</source>
<translation>Adresse d'une autre API STAC</translation>
</message>
<message>
<source>Collection</source>
<translation>Collection</translation>
</message>
<message>
<source>Maximum cloud share of a scene</source>
<translation>Part nuageuse maximale d'une scène</translation>
</message>
<message>
<source>Download cache (MB)</source>
<translation>Cache de téléchargement (Mo)</translation>
</message>
<message>
<source>Classify Cereals</source>
<translation>Classer les céréales</translation>
</message>
<message>
<source>Maps crops with a saved model, or with one trained here from a survey. Land unlike anything in the survey is called unknown. A model from another year is matched by time of season.
Hectares are mapped area. If you give a reference that was drawn at random and say so, error-adjusted hectares with 95% intervals stand beside them.</source>
<translation>Cartographie les cultures avec un modèle enregistré, ou entraîné ici sur une enquête. Les terres qui ne ressemblent à rien dans l'enquête sont dites inconnues. Un modèle d'une autre année est apparié selon le moment de la saison.
Les hectares sont la surface cartographiée. Si vous fournissez une référence tirée au hasard et le précisez, des hectares corrigés avec intervalles à 95 % s'y ajoutent.</translation>
</message>
<message>
<source>Only land inside it is classified.</source>
<translation>Seules les terres à l'intérieur sont classées.</translation>
</message>
<message>
<source>Left empty: named like the survey's.</source>
<translation>Si vide : même nom que celle de l'enquête.</translation>
</message>
<message>
<source>Model</source>
<translation>Modèle</translation>
</message>
<message>
<source>Fields to give a crop</source>
<translation>Champs auxquels attribuer une culture</translation>
</message>
<message>
<source>Mask</source>
<translation>Masque</translation>
</message>
<message>
<source>Zones for the hectares</source>
<translation>Zones pour les hectares</translation>
</message>
<message>
<source>Zone name column</source>
<translation>Colonne du nom de zone</translation>
</message>
<message>
<source>Reference to score the map on</source>
<translation>Référence pour évaluer la carte</translation>
</message>
<message>
<source>Its class column</source>
<translation>Sa colonne de classe</translation>
</message>
<message>
<source>The reference is a random sample</source>
<translation>La référence est un échantillon aléatoire</translation>
</message>
<message>
<source>Call unfamiliar land unknown</source>
<translation>Marquer les terres inhabituelles comme inconnues</translation>
</message>
<message>
<source>Crops</source>
<translation>Cultures</translation>
</message>
<message>
<source>Confidence</source>
<translation>Confiance</translation>
</message>
<message>
<source>Fields with crops</source>
<translation>Champs avec cultures</translation>
</message>
<message>
<source>Hectares</source>
<translation>Hectares</translation>
</message>
<message>
<source>Accuracy on the reference</source>
<translation>Précision sur la référence</translation>
</message>
<message>
<source>Macro F1 on the reference</source>
<translation>F1 macro sur la référence</translation>
</message>
<message>
<source>Kappa on the reference</source>
<translation>Kappa sur la référence</translation>
</message>
<message>
<source>Give either a model, or a survey to train one on.</source>
<translation>Indiquez soit un modèle, soit une enquête pour en entraîner un.</translation>
</message>
<message>
<source>Against the reference: {}</source>
<translation>Par rapport à la référence : {}</translation>
</message>
<message>
<source>Its first column has the codes, its second their classes. The code * takes the rest.</source>
<translation>Sa première colonne contient les codes, la seconde leurs classes. Le code * prend le reste.</translation>
</message>
<message>
<source>LSTM layers in CerealNet</source>
<translation>Couches LSTM dans CerealNet</translation>
</message>
<message>
<source>Surveyed fields or points</source>
<translation>Champs ou points enquêtés</translation>
</message>
<message>
<source>Class column</source>
<translation>Colonne de classe</translation>
</message>
<message>
<source>Method</source>
<translation>Méthode</translation>
</message>
<message>
<source>Table of codes and classes</source>
<translation>Table des codes et des classes</translation>
</message>
<message>
<source>Train networks by SGD, not Adam</source>
<translation>Entraîner les réseaux par SGD plutôt qu'Adam</translation>
</message>
<message>
<source>Choose the column of '{}' that holds the classes.</source>
<translation>Choisissez la colonne de '{}' qui contient les classes.</translation>
</message>
<message>
<source>Download Parcels</source>
<translation>Télécharger des parcelles</translation>
</message>
<message>
<source>Downloads the parcels of an area, with all their attributes, from the Dutch crop register (BRP) or from any OGC API Features collection. A register serves one year: the log says which, so that you can compare it with the season of your images.</source>
<translation>Télécharge les parcelles d'une zone, avec tous leurs attributs, depuis le registre néerlandais (BRP) ou toute collection OGC API Features. Un registre ne sert qu'une année : le journal dit laquelle, à comparer avec la saison de vos images.</translation>
</message>
<message>
<source>The Dutch register's categories Sloot and Landschapselement.</source>
<translation>Les catégories Sloot et Landschapselement du registre néerlandais.</translation>
</message>
<message>
<source>Address of the collection</source>
<translation>Adresse de la collection</translation>
</message>
<message>
<source>Leave out ditches and hedges</source>
<translation>Exclure les fossés et les haies</translation>
</message>
<message>
<source>Parcels</source>
<translation>Parcelles</translation>
</message>
<message>
<source>Year of the parcels</source>
<translation>Année des parcelles</translation>
</message>
<message>
<source>The area is empty. Draw one with a width and a height.</source>
<translation>La zone est vide. Tracez-en une avec une largeur et une hauteur.</translation>
</message>
<message>
<source>Export to fiboa</source>
<translation>Exporter en fiboa</translation>
</message>
<message>
<source>Writes fields in fiboa 0.3.0, the open format for exchanging field boundaries: as GeoJSON, or as GeoParquet if this QGIS can write it.
Fields that were rejected in review are left out. The confidence and the crop go along; your own columns do not.</source>
<translation>Écrit les champs en fiboa 0.3.0, le format ouvert d'échange de limites de champs : en GeoJSON, ou en GeoParquet si ce QGIS sait l'écrire.
Les champs rejetés à la révision sont exclus. La confiance et la culture sont reprises, pas vos propres colonnes.</translation>
</message>
<message>
<source>Left empty: that of the output file.</source>
<translation>Si vide : celui du fichier de sortie.</translation>
</message>
<message>
<source>Fields</source>
<translation>Champs</translation>
</message>
<message>
<source>Name of the collection</source>
<translation>Nom de la collection</translation>
</message>
<message>
<source>fiboa file</source>
<translation>Fichier fiboa</translation>
</message>
<message>
<source>Exported {0:,} fields</source>
<translation>{0} champs exportés</translation>
</message>
<message>
<source>Give {0} a name that ends in .geojson or .parquet.</source>
<translation>Donnez à {0} un nom qui se termine par .geojson ou .parquet.</translation>
</message>
<message>
<source>Filter Fields</source>
<translation>Filtrer les champs</translation>
</message>
<message>
<source>Removes slivers, ribbons and sprawling shapes. Outlines traced from pixels are straightened before they are measured, and sizes are true in any CRS. Each rejected polygon says why. The defaults keep real narrow strips; 0 switches a test off.</source>
<translation>Retire les éclats, les rubans et les formes tentaculaires. Les contours en escalier sont redressés avant mesure, et les tailles sont vraies dans tout SCR. Chaque polygone rejeté en donne la raison. Les valeurs par défaut gardent les vraies lanières étroites ; 0 désactive un test.</translation>
</message>
<message>
<source>The short side of the rectangle with the same area and perimeter.</source>
<translation>Le petit côté du rectangle de même surface et de même périmètre.</translation>
</message>
<message>
<source>1 for a disc, 0.79 for a square, 0.14 for a strip 20 times as long as wide.</source>
<translation>1 pour un disque, 0,79 pour un carré, 0,14 pour une lanière 20 fois plus longue que large.</translation>
</message>
<message>
<source>A field without a confidence passes.</source>
<translation>Un champ sans confiance est conservé.</translation>
</message>
<message>
<source>rejected in review</source>
<translation>rejeté à la révision</translation>
</message>
<message>
<source>Minimum area (ha)</source>
<translation>Surface minimale (ha)</translation>
</message>
<message>
<source>Maximum area (ha; 0 for none)</source>
<translation>Surface maximale (ha ; 0 pour aucune)</translation>
</message>
<message>
<source>Minimum width (m)</source>
<translation>Largeur minimale (m)</translation>
</message>
<message>
<source>Minimum compactness</source>
<translation>Compacité minimale</translation>
</message>
<message>
<source>Minimum confidence</source>
<translation>Confiance minimale</translation>
</message>
<message>
<source>Kept fields</source>
<translation>Champs conservés</translation>
</message>
<message>
<source>Rejected fields</source>
<translation>Champs rejetés</translation>
</message>
<message>
<source>Kept {:,} fields, rejected {:,}</source>
<translation>{} champs conservés, {} rejetés</translation>
</message>
<message>
<source>Merge Segments</source>
<translation>Fusionner les segments</translation>
</message>
<message>
<source>Joins neighbouring polygons whose mean profiles through the season are alike, the closest pair first. A joined polygon is measured again before it joins another, so unlike fields do not chain together. Only dates on which both are clear count.
It takes any polygon layer. A joined polygon keeps the attributes of its largest part.</source>
<translation>Réunit les polygones voisins dont les profils moyens sur la saison se ressemblent, en commençant par la paire la plus proche. Un polygone réuni est remesuré avant d'en rejoindre un autre, si bien que des champs différents ne s'enchaînent pas. Seules comptent les dates où les deux sont dégagés.
Toute couche de polygones convient. Un polygone réuni garde les attributs de sa plus grande partie.</translation>
</message>
<message>
<source>Neighbours join while their mean absolute difference is under this: in NDRE, else NDVI, else the bands as shares of their usual range.</source>
<translation>Les voisins fusionnent tant que leur écart absolu moyen est inférieur à cette valeur : en NDRE, sinon en NDVI, sinon sur les bandes en part de leur plage habituelle.</translation>
</message>
<message>
<source>Segments</source>
<translation>Segments</translation>
</message>
<message>
<source>Threshold</source>
<translation>Seuil</translation>
</message>
<message>
<source>Merged fields</source>
<translation>Champs fusionnés</translation>
</message>
<message>
<source>{:,} polygons became {:,}</source>
<translation>{} polygones sont devenus {}</translation>
</message>
<message>
<source>Segment Fields</source>
<translation>Segmenter les champs</translation>
</message>
<message>
<source>Draws the fields in a stack, or in any raster with pixels of 20 m or finer. Neighbours share their edges exactly, and nodata is never a field.
The boundary network needs no tuning. It leaves out woods, villages, water and roads, and gives each field a confidence: the chance that it matches a real one. More dates give better fields.
Felzenszwalb, SLIC and watershed cut all the land into segments, from NDRE, else NDVI, else the bands. Follow them with Merge Segments.</source>
<translation>Trace les champs dans une pile, ou dans tout raster à pixels de 20 m ou moins. Les voisins partagent exactement leurs bords, et l'absence de données n'est jamais un champ.
Le réseau de limites ne demande aucun réglage. Il exclut bois, villages, eau et routes, et donne à chaque champ une confiance : la probabilité qu'il corresponde à un champ réel. Plus de dates donnent de meilleurs champs.
Felzenszwalb, SLIC et la ligne de partage des eaux découpent toutes les terres en segments, d'après le NDRE, sinon le NDVI, sinon les bandes. Faites-les suivre de Fusionner les segments.</translation>
</message>
<message>
<source>For Felzenszwalb, SLIC and watershed.</source>
<translation>Pour Felzenszwalb, SLIC et la ligne de partage des eaux.</translation>
</message>
<message>
<source>Boundary network</source>
<translation>Réseau de limites</translation>
</message>
<message>
<source>Watershed</source>
<translation>Ligne de partage des eaux</translation>
</message>
<message>
<source>Raise it if neighbouring fields are joined; lower it if fields are split.</source>
<translation>Augmentez-le si des champs voisins sont réunis ; baissez-le si des champs sont découpés.</translation>
</message>
<message>
<source>A smaller piece joins a neighbour, or is left out.</source>
<translation>Un morceau plus petit rejoint un voisin, ou est exclu.</translation>
</message>
<message>
<source>Only land inside these polygons can be a field.</source>
<translation>Seules les terres dans ces polygones peuvent être un champ.</translation>
</message>
<message>
<source>Principal components</source>
<translation>Composantes principales</translation>
</message>
<message>
<source>Blur before segmenting (m)</source>
<translation>Flou avant segmentation (m)</translation>
</message>
<message>
<source>Takes the place of the detail. Larger gives larger segments.</source>
<translation>Remplace le détail. Plus elle est grande, plus les segments le sont.</translation>
</message>
<message>
<source>Detail (0 coarse, 1 fine)</source>
<translation>Détail (0 grossier, 1 fin)</translation>
</message>
<message>
<source>Felzenszwalb scale</source>
<translation>Échelle de Felzenszwalb</translation>
</message>
<message>
<source>Boundary strength</source>
<translation>Force des limites</translation>
</message>
<message>
<source>Found {:,} fields</source>
<translation>{} champs trouvés</translation>
</message>
<message>
<source>Train Cereal Model</source>
<translation>Entraîner un modèle de céréales</translation>
</message>
<message>
<source>Learns crops from a stack and a survey, and saves a model that Classify Cereals can apply there, elsewhere or in another year. Build the stack with the layers 'fields and cereals'.
Accuracy is cross-validated on whole fields, never on pixels split at random. With Auto, the report also tries all the other methods, which takes a few minutes.</source>
<translation>Apprend les cultures d'après une pile et une enquête, et enregistre un modèle que Classer les céréales peut appliquer sur place, ailleurs ou une autre année. Construisez la pile avec les couches 'fields and cereals'.
La précision est validée par validation croisée sur des champs entiers, jamais sur des pixels répartis au hasard. Avec Auto, le rapport essaie aussi toutes les autres méthodes, ce qui prend quelques minutes.</translation>
</message>
<message>
<source>Accuracy</source>
<translation>Précision</translation>
</message>
<message>
<source>Macro F1</source>
<translation>F1 macro</translation>
</message>
<message>
<source>Kappa</source>
<translation>Kappa</translation>
</message>
<message>
<source>Tune Segmentation</source>
<translation>Régler la segmentation</translation>
</message>
<message>
<source>Tries some dozens of settings for Segment Fields and Merge Segments against reference parcels: a register, or thirty fields that you digitised.
The gain is measured on parcels that were not tuned on, and the defaults are kept unless it is beyond noise. The results are the Detail and the merge threshold to use; a threshold of 0 means no merging.</source>
<translation>Essaie quelques dizaines de réglages de Segmenter les champs et de Fusionner les segments sur des parcelles de référence : un registre, ou trente champs que vous avez numérisés.
Le gain est mesuré sur des parcelles qui n'ont pas servi au réglage, et les valeurs par défaut sont gardées s'il ne dépasse pas le bruit. Les résultats sont le détail et le seuil de fusion à utiliser ; un seuil de 0 signifie pas de fusion.</translation>
</message>
<message>
<source>With 1, each per cent of spanning fields costs as much as a per cent of quality.</source>
<translation>Avec 1, chaque pour cent de champs à cheval coûte autant qu'un pour cent de qualité.</translation>
</message>
<message>
<source>Best detail</source>
<translation>Meilleur détail</translation>
</message>
<message>
<source>Best merge threshold</source>
<translation>Meilleur seuil de fusion</translation>
</message>
<message>
<source>Panoptic quality</source>
<translation>Qualité panoptique</translation>
</message>
<message>
<source>Panoptic quality of the defaults</source>
<translation>Qualité panoptique des valeurs par défaut</translation>
</message>
<message>
<source>Split</source>
<translation>Découpées</translation>
</message>
<message>
<source>Spanning</source>
<translation>À cheval</translation>
</message>
<message>
<source>Reference parcels</source>
<translation>Parcelles de référence</translation>
</message>
<message>
<source>Penalty for spanning</source>
<translation>Pénalité pour les champs à cheval</translation>
</message>
<message>
<source>Tuned fields</source>
<translation>Champs réglés</translation>
</message>
<message>
<source>Validate Against Parcels</source>
<translation>Valider sur des parcelles</translation>
</message>
<message>
<source>Scores fields against reference parcels: a register, or a sample that you digitised. Fields where there is no parcel do not count against the result, unless you give the area in which the parcels are complete.
Matched, split and spanning say which way the fields go wrong. F1, panoptic quality and mean IoU say how good they are, from 0 to 1. The two optional layers give a verdict on each parcel and each field.</source>
<translation>Évalue des champs sur des parcelles de référence : un registre, ou un échantillon que vous avez numérisé. Les champs situés hors des parcelles ne pénalisent pas le résultat, sauf si vous indiquez la zone où les parcelles sont complètes.
Appariées, découpées et à cheval disent dans quel sens les champs se trompent. F1, qualité panoptique et IoU moyen disent leur qualité, de 0 à 1. Les deux couches facultatives donnent un verdict pour chaque parcelle et chaque champ.</translation>
</message>
<message>
<source>Parcels outside it are not scored.</source>
<translation>Les parcelles en dehors ne sont pas évaluées.</translation>
</message>
<message>
<source>Matched</source>
<translation>Appariées</translation>
</message>
<message>
<source>Object F1</source>
<translation>F1 par objet</translation>
</message>
<message>
<source>Object F1, all fields in the area</source>
<translation>F1 par objet, tous les champs de la zone</translation>
</message>
<message>
<source>Mean IoU</source>
<translation>IoU moyen</translation>
</message>
<message>
<source>Covered</source>
<translation>Couverture</translation>
</message>
<message>
<source>Area in which the parcels are complete</source>
<translation>Zone où les parcelles sont complètes</translation>
</message>
<message>
<source>Smallest parcel for F1, quality and IoU (ha)</source>
<translation>Plus petite parcelle pour F1, qualité et IoU (ha)</translation>
</message>
<message>
<source>Smallest parcel for the three shares (ha)</source>
<translation>Plus petite parcelle pour les trois parts (ha)</translation>
</message>
<message>
<source>Matched: share of a parcel in one field</source>
<translation>Appariée : part d'une parcelle dans un seul champ</translation>
</message>
<message>
<source>Spanning: share of a field in a second parcel</source>
<translation>À cheval : part d'un champ dans une seconde parcelle</translation>
</message>
<message>
<source>Parcels with verdicts</source>
<translation>Parcelles avec verdicts</translation>
</message>
<message>
<source>Fields with verdicts</source>
<translation>Champs avec verdicts</translation>
</message>
<message>
<source>Made with Field Delineation on {0}.</source>
<translation>Produit avec Field Delineation le {0}.</translation>
</message>
<message>
<source>Imagery from {0} to {1}.</source>
<translation>Images du {0} au {1}.</translation>
</message>
<message>
<source>Dates: {0}</source>
<translation>Dates : {0}</translation>
</message>
<message>
<source>Field number</source>
<translation>Numéro du champ</translation>
</message>
<message>
<source>Area (ha)</source>
<translation>Surface (ha)</translation>
</message>
<message>
<source>Compactness</source>
<translation>Compacité</translation>
</message>
<message>
<source>First clear date</source>
<translation>Première date dégagée</translation>
</message>
<message>
<source>Last clear date</source>
<translation>Dernière date dégagée</translation>
</message>
<message>
<source>Clear dates</source>
<translation>Dates dégagées</translation>
</message>
<message>
<source>Why rejected</source>
<translation>Motif du rejet</translation>
</message>
<message>
<source>Verdict</source>
<translation>Verdict</translation>
</message>
<message>
<source>Best IoU</source>
<translation>Meilleur IoU</translation>
</message>
<message>
<source>Share covered</source>
<translation>Part couverte</translation>
</message>
<message>
<source>Zone</source>
<translation>Zone</translation>
</message>
<message>
<source>Crop</source>
<translation>Culture</translation>
</message>
<message>
<source>Crop probability</source>
<translation>Probabilité de la culture</translation>
</message>
<message>
<source>Mapped area (ha)</source>
<translation>Surface cartographiée (ha)</translation>
</message>
<message>
<source>Share</source>
<translation>Part</translation>
</message>
<message>
<source>Error-adjusted (ha)</source>
<translation>Corrigée (ha)</translation>
</message>
<message>
<source>95% from (ha)</source>
<translation>95 % de (ha)</translation>
</message>
<message>
<source>95% to (ha)</source>
<translation>95 % à (ha)</translation>
</message>
<message>
<source>Review</source>
<translation>Révision</translation>
</message>
<message>
<source>Corrected crop</source>
<translation>Culture corrigée</translation>
</message>
<message>
<source>an input</source>
<translation>une entrée</translation>
</message>
<message>
<source>the output {0}</source>
<translation>la sortie {0}</translation>
</message>
<message>
<source>{0} would overwrite {1}, which is also {2}. Choose another file, or another layer of a GeoPackage.</source>
<translation>{0} écraserait {1}, qui est aussi {2}. Choisissez un autre fichier, ou une autre couche d'un GeoPackage.</translation>
</message>
<message>
<source>This QGIS cannot write GeoParquet. Name the output .geojson.</source>
<translation>Ce QGIS ne sait pas écrire le GeoParquet. Nommez la sortie .geojson.</translation>
</message>
<message>
<source>the file was cut short</source>
<translation>le fichier est tronqué</translation>
</message>
<message>
<source>No confidence</source>
<translation>Sans confiance</translation>
</message>
<message>
<source>Confidence under 0.4</source>
<translation>Confiance inférieure à 0,4</translation>
</message>
<message>
<source>0.4 to 0.7</source>
<translation>0,4 à 0,7</translation>
</message>
<message>
<source>0.7 or more</source>
<translation>0,7 ou plus</translation>
</message>
<message>
<source>Reviewed</source>
<translation>Révisés</translation>
</message>
<message>
<source>Rejected</source>
<translation>Rejetés</translation>
</message>
<message>
<source>Not judged</source>
<translation>Non évalués</translation>
</message>
<message>
<source>No crop</source>
<translation>Sans culture</translation>
</message>
<message>
<source>timed out</source>
<translation>délai dépassé</translation>
</message>
<message>
<source>the connection failed</source>
<translation>la connexion a échoué</translation>
</message>
<message>
<source>The authentication configuration '{0}' cannot be opened. Check it, and the master password.</source>
<translation>La configuration d'authentification '{0}' ne peut pas être ouverte. Vérifiez-la, ainsi que le mot de passe principal.</translation>
</message>
<message>
<source>Signing in with the configuration '{0}' failed. Check it.</source>
<translation>La connexion avec la configuration '{0}' a échoué. Vérifiez-la.</translation>
</message>
<message>
<source>yes</source>
<translation>oui</translation>
</message>
<message>
<source>no</source>
<translation>non</translation>
</message>
<message>
<source>The layer '{0}' is not a raster file. Save it as a GeoTIFF first: a web map holds pictures, not measurements.</source>
<translation>La couche '{0}' n'est pas un fichier raster. Enregistrez-la d'abord en GeoTIFF : une carte web contient des images, pas des mesures.</translation>
</message>
<message>
<source>The layer '{0}' holds points, but polygons are needed.</source>
<translation>La couche '{0}' contient des points, mais il faut des polygones.</translation>
</message>
<message>
<source>The layer '{0}' holds lines, but polygons are needed.</source>
<translation>La couche '{0}' contient des lignes, mais il faut des polygones.</translation>
</message>
<message>
<source>The layer '{0}' holds no geometry, but polygons are needed.</source>
<translation>La couche '{0}' n'a pas de géométrie, mais il faut des polygones.</translation>
</message>
<message>
<source>The layer '{0}' is empty, or none of its features is selected.</source>
<translation>La couche '{0}' est vide, ou aucune de ses entités n'est sélectionnée.</translation>
</message>
<message>
<source>Left out of '{0}', as rejected in review: {1:,}</source>
<translation>Exclus de '{0}', car rejetés à la révision : {1}</translation>
</message>
<message>
<source>The layer '{0}' has no polygon with an area.</source>
<translation>La couche '{0}' n'a aucun polygone ayant une surface.</translation>
</message>
<message>
<source>{0} features of '{1}' have no area.</source>
<translation>{0} entités de '{1}' n'ont pas de surface.</translation>
</message>
<message>
<source>The layer '{0}' has no CRS. Give it its true one with Assign Projection.</source>
<translation>La couche '{0}' n'a pas de SCR. Donnez-lui le bon avec Assigner une projection.</translation>
</message>
<message>
<source>The table '{0}' needs two columns: codes, then classes.</source>
<translation>La table '{0}' doit avoir deux colonnes : les codes, puis les classes.</translation>
</message>
<message>
<source>The layer '{0}' changed while it was read. Run this again.</source>
<translation>La couche '{0}' a changé pendant la lecture. Relancez le traitement.</translation>
</message>
<message>
<source>The layer '{0}' has no column '{1}'. It has: {2}.</source>
<translation>La couche '{0}' n'a pas de colonne '{1}'. Elle a : {2}.</translation>
</message>
<message>
<source>All of '{0}' was rejected in review.</source>
<translation>Tout '{0}' a été rejeté à la révision.</translation>
</message>
<message>
<source>The output could not be written: {0}</source>
<translation>La sortie n'a pas pu être écrite : {0}</translation>
</message>
<message>
<source>QGIS cannot write layers as {0}. Name the output .gpkg.</source>
<translation>QGIS ne sait pas écrire de couches en {0}. Nommez la sortie .gpkg.</translation>
</message>
<message>
<source>Ready chains</source>
<translation>Chaînes prêtes à l'emploi</translation>
</message>
<message>
<source>Corrected hectares need a reference layer. Give the random sample as that.</source>
<translation>Les hectares corrigés demandent une couche de référence. Indiquez-y l'échantillon aléatoire.</translation>
</message>
<message>
<source>The fields lie outside the stack. Check that both have their true CRS set.</source>
<translation>Les champs sont hors de la pile. Vérifiez que les deux ont le bon SCR.</translation>
</message>
<message>
<source>The zones lie outside the stack. Check that both have their true CRS set.</source>
<translation>Les zones sont hors de la pile. Vérifiez que les deux ont le bon SCR.</translation>
</message>
<message>
<source>No feature of the reference lies on classified pixels. Check it, and the mask.</source>
<translation>Aucune entité de la référence n'est sur des pixels classés. Vérifiez-la, ainsi que le masque.</translation>
</message>
<message>
<source>Fields that keep their corrected crop: {0:,}</source>
<translation>Champs qui gardent leur culture corrigée : {0}</translation>
</message>
<message>
<source>The crop map and the confidence would both be {0}. Rename one.</source>
<translation>La carte des cultures et la confiance seraient toutes deux {0}. Renommez l'une d'elles.</translation>
</message>
<message>
<source>The model has no class {0}, so the map and the hectares count it as unknown.</source>
<translation>Le modèle n'a pas de classe {0} ; la carte et les hectares la comptent donc comme inconnue.</translation>
</message>
<message>
<source>{0} has no dates. Make it a stack with Build Temporal Stack.</source>
<translation>{0} n'a pas de dates. Faites-en une pile avec Construire une pile temporelle.</translation>
</message>
<message>
<source>{0} has no bands that show crops.</source>
<translation>{0} n'a aucune bande qui montre les cultures.</translation>
</message>
<message>
<source>{0} was made by a newer Field Delineation. Update the plugin.</source>
<translation>{0} provient d'une version plus récente de Field Delineation. Mettez l'extension à jour.</translation>
</message>
<message>
<source>The model {0} does not exist.</source>
<translation>Le modèle {0} n'existe pas.</translation>
</message>
<message>
<source>{0} is not a crop model, or is damaged. Make one with Train Cereal Model.</source>
<translation>{0} n'est pas un modèle de cultures, ou est endommagé. Créez-en un avec Entraîner un modèle de céréales.</translation>
</message>
<message>
<source>The model needs {0}, which {1} lacks. Build the stack with those layers.</source>
<translation>Le modèle a besoin de {0}, absent de {1}. Construisez la pile avec ces couches.</translation>
</message>
<message>
<source>{0} and the model's stack are not in the same units: one is unscaled. Build both with the same scale.</source>
<translation>{0} et la pile du modèle n'ont pas les mêmes unités : l'une est sans échelle. Construisez les deux avec la même échelle.</translation>
</message>
<message>
<source>{0} lacks much of the model's season: it has no date within {1} days of {2}. Add those dates, or train a model on this stack.</source>
<translation>Il manque à {0} une grande partie de la saison du modèle : aucune date à moins de {1} jours de {2}. Ajoutez ces dates, ou entraînez un modèle sur cette pile.</translation>
</message>
<message>
<source>{0} has {1} only outside the model's season. Add them for that season.</source>
<translation>{0} n'a {1} qu'en dehors de la saison du modèle. Ajoutez-les pour cette saison.</translation>
</message>
<message>
<source>none</source>
<translation>aucun</translation>
</message>
<message>
<source>Cross-validated on the training fields, each tested by a model that never saw it</source>
<translation>Validation croisée sur les champs d'entraînement, chacun testé par un modèle qui ne l'a jamais vu</translation>
</message>
<message>
<source>Crop map</source>
<translation>Carte des cultures</translation>
</message>
<message>
<source>Class</source>
<translation>Classe</translation>
</message>
<message>
<source>accuracy {0}, macro F1 {1}, kappa {2}</source>
<translation>précision {0}, F1 macro {1}, kappa {2}</translation>
</message>
<message>
<source>Measured elsewhere, not on this map (longitude {0} to {2}, latitude {1} to {3}; {4} to {5})</source>
<translation>Mesuré ailleurs, pas sur cette carte (longitude {0} à {2}, latitude {1} à {3} ; du {4} au {5})</translation>
</message>
<message>
<source>Crop model</source>
<translation>Modèle de cultures</translation>
</message>
<message>
<source>Areas</source>
<translation>Surfaces</translation>
</message>
<message>
<source>Mapped area counts pixels, and so holds the map's errors. Only a random sample can correct it.</source>
<translation>La surface cartographiée compte les pixels, et contient donc les erreurs de la carte. Seul un échantillon aléatoire peut la corriger.</translation>
</message>
<message>
<source>Accuracy of the model</source>
<translation>Précision du modèle</translation>
</message>
<message>
<source>Through the season</source>
<translation>Au fil de la saison</translation>
</message>
<message>
<source>Each class's median NDVI (without it, the first layer), and the middle half of its pixels.</source>
<translation>Le NDVI médian de chaque classe (à défaut, la première couche), et la moitié centrale de ses pixels.</translation>
</message>
<message>
<source>By pixel</source>
<translation>Par pixel</translation>
</message>
<message>
<source>By field</source>
<translation>Par champ</translation>
</message>
<message>
<source>{0:.2f} ({1:.2f} to {2:.2f})</source>
<translation>{0:.2f} ({1:.2f} à {2:.2f})</translation>
</message>
<message>
<source>Accuracy of this map</source>
<translation>Précision de cette carte</translation>
</message>
<message>
<source>Against the reference. Any of its fields that were also trained on will flatter it.</source>
<translation>Par rapport à la référence. Ses champs qui ont aussi servi à l'entraînement flattent le résultat.</translation>
</message>
<message>
<source>All methods</source>
<translation>Toutes les méthodes</translation>
</message>
<message>
<source>By pixel, on the same folds. To save time the others learn from at most 4,000 pixels.</source>
<translation>Par pixel, sur les mêmes plis. Pour gagner du temps, les autres apprennent sur 4 000 pixels au plus.</translation>
</message>
<message>
<source>With 95% intervals from resampling fields</source>
<translation>Avec intervalles à 95 % par rééchantillonnage des champs</translation>
</message>
<message>
<source>{0} on {1} dates from {2} to {3}</source>
<translation>{0} à {1} dates du {2} au {3}</translation>
</message>
<message>
<source>{0}, on {1}. Separate fields per class: {2}.</source>
<translation>{0}, sur {1}. Champs distincts par classe : {2}.</translation>
</message>
<message>
<source>User's accuracy</source>
<translation>Précision de l'utilisateur</translation>
</message>
<message>
<source>Producer's accuracy</source>
<translation>Précision du producteur</translation>
</message>
<message>
<source>{0}: true class, by mapped class</source>
<translation>{0} : classe réelle, par classe cartographiée</translation>
</message>
<message>
<source>A model needs at least two classes on clear pixels. Check the class column, or add a class for other land.</source>
<translation>Un modèle demande au moins deux classes sur des pixels dégagés. Vérifiez la colonne de classe, ou ajoutez une classe pour les autres terres.</translation>
</message>
<message>
<source>{0:,} pixels; fields per class: {1}</source>
<translation>{0} pixels ; champs par classe : {1}</translation>
</message>
<message>
<source>{0:,} features were never seen clear, and are left out.</source>
<translation>{0} entités n'ont jamais été vues dégagées et sont exclues.</translation>
</message>
<message>
<source>Too few separate fields to learn or measure well: {0}. A class of one field scores 0, since no other field of it can be tested.</source>
<translation>Trop peu de champs distincts pour bien apprendre ou mesurer : {0}. Une classe d'un seul champ obtient 0, faute d'un autre champ à tester.</translation>
</message>
<message>
<source>No feature with a class lies on the stack. Check the class column, the area and each CRS.</source>
<translation>Aucune entité ayant une classe n'est sur la pile. Vérifiez la colonne de classe, la zone et chaque SCR.</translation>
</message>
<message>
<source>{0:,} features have no class and are left out: rows {1}.</source>
<translation>{0} entités n'ont pas de classe et sont exclues : lignes {1}.</translation>
</message>
<message>
<source>There are {0} classes; the limit is {1}. Check the class column, or group them with a table.</source>
<translation>Il y a {0} classes ; la limite est {1}. Vérifiez la colonne de classe, ou regroupez-les avec une table.</translation>
</message>
<message>
<source>The table has no class for {0}. A row for * would take them all.</source>
<translation>La table n'a pas de classe pour {0}. Une ligne pour * les prendrait toutes.</translation>
</message>
<message>
<source>No class has two separate fields, so accuracy cannot be measured. Survey more fields.</source>
<translation>Aucune classe n'a deux champs distincts, la précision ne peut donc pas être mesurée. Enquêtez plus de champs.</translation>
</message>
<message>
<source>matched</source>
<translation>apparié</translation>
</message>
<message>
<source>split</source>
<translation>découpé</translation>
</message>
<message>
<source>fragment</source>
<translation>fragment</translation>
</message>
<message>
<source>merged</source>
<translation>fusionné</translation>
</message>
<message>
<source>spanning</source>
<translation>à cheval</translation>
</message>
<message>
<source>misshapen</source>
<translation>déformé</translation>
</message>
<message>
<source>missed</source>
<translation>manqué</translation>
</message>
<message>
<source>no parcel</source>
<translation>sans parcelle</translation>
</message>
<message>
<source>too small</source>
<translation>trop petit</translation>
</message>
<message>
<source>no reference</source>
<translation>sans référence</translation>
</message>
<message>
<source>outside area</source>
<translation>hors zone</translation>
</message>
<message>
<source>duplicate</source>
<translation>doublon</translation>
</message>
<message>
<source>no area</source>
<translation>sans surface</translation>
</message>
<message>
<source>Coordinates near {0:.6g}, {1:.6g} cannot be converted. Check that each layer has its true CRS set, and that the layers cover the same area.</source>
<translation>Les coordonnées proches de {0:.6g}, {1:.6g} ne peuvent pas être converties. Vérifiez que chaque couche a le bon SCR, et que les couches couvrent la même zone.</translation>
</message>
<message>
<source>The area is {0:,} by {1:,} pixels; the limit is {2:,} pixels (100,000 km² at 10 m). Give a smaller extent or a coarser resolution.</source>
<translation>La zone fait {0} sur {1} pixels ; la limite est de {2} pixels (100 000 km² à 10 m). Indiquez une emprise plus petite ou une résolution plus grossière.</translation>
</message>
<message>
<source>{0} does not exist.</source>
<translation>{0} n'existe pas.</translation>
</message>
<message>
<source>There are no images ({0}) in {1}.</source>
<translation>Il n'y a pas d'images ({0}) dans {1}.</translation>
</message>
<message>
<source>Cannot read {0} ({1}). Download it again, or move it away.</source>
<translation>Impossible de lire {0} ({1}). Téléchargez-le de nouveau, ou déplacez-le.</translation>
</message>
<message>
<source>{0} was taken out of its product, and its pixels do not show whether they hold the offset of 1000. Give the whole SAFE folder or zip, or set the scale (0.0001) and the offset (-0.1 from processing baseline 04.00, else 0).</source>
<translation>{0} a été sorti de son produit, et ses pixels ne montrent pas s'ils contiennent le décalage de 1000. Fournissez le dossier ou le zip SAFE entier, ou indiquez l'échelle (0.0001) et le décalage (-0.1 à partir de la version de traitement 04.00, sinon 0).</translation>
</message>
<message>
<source>{0} has no date in its name, bands or tags. Put the date in its name (as 20250612 or 2025-06-12), or leave it out. Segment Fields also takes a single image as it is.</source>
<translation>{0} n'a de date ni dans son nom, ni dans ses bandes, ni dans ses métadonnées. Mettez la date dans son nom (20250612 ou 2025-06-12), ou retirez-le. Segmenter les champs accepte aussi une image seule telle quelle.</translation>
</message>
<message>
<source>The date {0} of {1} can be {2} or {3}. Rename it with the year first, as in 2025-06-12.</source>
<translation>La date {0} de {1} peut être {2} ou {3}. Renommez-le avec l'année en premier, comme 2025-06-12.</translation>
</message>
<message>
<source>Neither its metadata nor its pixels show whether it holds the offset of 1000.</source>
<translation>Ni ses métadonnées ni ses pixels ne montrent s'il contient le décalage de 1000.</translation>
</message>
<message>
<source>{0} lacks BOA_ADD_OFFSET. Download the product again.</source>
<translation>BOA_ADD_OFFSET manque dans {0}. Téléchargez de nouveau le produit.</translation>
</message>
<message>
<source>{0} is Level-1C, without atmospheric correction or SCL. Use its Level-2A product.</source>
<translation>{0} est de niveau 1C, sans correction atmosphérique ni SCL. Utilisez son produit de niveau 2A.</translation>
</message>
<message>
<source>{0} lacks {1}. Download the product again.</source>
<translation>{1} manque dans {0}. Téléchargez de nouveau le produit.</translation>
</message>
<message>
<source>{0} has no scenes in a collection {1}. Check its name.</source>
<translation>{0} n'a aucune scène dans une collection {1}. Vérifiez son nom.</translation>
</message>
<message>
<source>The dates removed all scenes: {0} covers this area, but not from {1} to {2}. Choose other dates, or another catalogue.</source>
<translation>Les dates ont écarté toutes les scènes : {0} couvre cette zone, mais pas du {1} au {2}. Choisissez d'autres dates, ou un autre catalogue.</translation>
</message>
<message>
<source>The area removed all scenes: {0} has none in {1}. Check the extent and its CRS.</source>
<translation>La zone a écarté toutes les scènes : {0} n'en a aucune dans {1}. Vérifiez l'emprise et son SCR.</translation>
</message>
<message>
<source>Over {0:,} scenes match, which is the limit. Give a smaller area or season.</source>
<translation>Plus de {0} scènes correspondent, ce qui est la limite. Indiquez une zone ou une saison plus petite.</translation>
</message>
<message>
<source>{0} lists something that is no STAC item.</source>
<translation>{0} liste quelque chose qui n'est pas un élément STAC.</translation>
</message>
<message>
<source>Give a scale too: the value is stored number × scale + offset.</source>
<translation>Indiquez aussi une échelle : la valeur est nombre stocké × échelle + décalage.</translation>
</message>
<message>
<source>The mask lies outside the stack. Check that both have their true CRS set.</source>
<translation>Le masque est hors de la pile. Vérifiez que les deux ont le bon SCR.</translation>
</message>
<message>
<source>Cannot use the download cache {0} ({1}). Free some disk space, or delete that file.</source>
<translation>Impossible d'utiliser le cache de téléchargement {0} ({1}). Libérez de l'espace disque, ou supprimez ce fichier.</translation>
</message>
<message>
<source>{0} did not answer with JSON. Check the address, and any proxy.</source>
<translation>{0} n'a pas répondu en JSON. Vérifiez l'adresse, et le proxy éventuel.</translation>
</message>
<message>
<source>{0} does not answer ({1}). Try again later.</source>
<translation>{0} ne répond pas ({1}). Réessayez plus tard.</translation>
</message>
<message>
<source>The pages of {0} go round in a circle. Try again later.</source>
<translation>Les pages de {0} tournent en boucle. Réessayez plus tard.</translation>
</message>
<message>
<source>{0}, and asks for a wait of {1:.0f} minutes</source>
<translation>{0}, et demande d'attendre {1:.0f} minutes</translation>
</message>
<message>
<source>{0} is not an http or https address.</source>
<translation>{0} n'est pas une adresse http ou https.</translation>
</message>
<message>
<source>{0} did not answer with features. Check the address.</source>
<translation>{0} n'a pas répondu par des entités. Vérifiez l'adresse.</translation>
</message>
<message>
<source>{0} answered {1}.</source>
<translation>{0} a répondu {1}.</translation>
</message>
<message>
<source>{0} did not send the part of an image that was asked for.</source>
<translation>{0} n'a pas envoyé la partie d'image demandée.</translation>
</message>
<message>
<source>{0} is damaged, or no image.</source>
<translation>{0} est endommagé, ou n'est pas une image.</translation>
</message>
<message>
<source>The certificate of {0} is not trusted. Add its authority to the trusted ones: in QGIS under Options, Authentication; from Python with REQUESTS_CA_BUNDLE.</source>
<translation>Le certificat de {0} n'est pas reconnu. Ajoutez son autorité à celles de confiance : dans QGIS sous Options, Authentification ; en Python avec REQUESTS_CA_BUNDLE.</translation>
</message>
<message>
<source>The proxy does not let requests through to {0}. Check its address, user name and password: in QGIS under Options, Network; from Python in HTTPS_PROXY.</source>
<translation>Le proxy ne laisse pas passer les requêtes vers {0}. Vérifiez son adresse, l'identifiant et le mot de passe : dans QGIS sous Options, Réseau ; en Python dans HTTPS_PROXY.</translation>
</message>
<message>
<source>{0} Check the user name and password for Copernicus Data Space.</source>
<translation>{0} Vérifiez l'identifiant et le mot de passe de Copernicus Data Space.</translation>
</message>
<message>
<source>Could not get access to the images: {0}</source>
<translation>Impossible d'obtenir l'accès aux images : {0}</translation>
</message>
<message>
<source>en</source>
<translation>fr</translation>
</message>
<message>
<source>Got {0:,} parcels of {1}: compare that with your images' season</source>
<translation>{0} parcelles de {1} reçues : comparez avec la saison de vos images</translation>
</message>
<message>
<source>Got {0:,} parcels whose year is not stated</source>
<translation>{0} parcelles reçues, sans indication d'année</translation>
</message>
<message>
<source>Left out {0:,} ditches and landscape elements</source>
<translation>{0} fossés et éléments du paysage exclus</translation>
</message>
<message>
<source>{0} has no parcels in this area. Check the extent, its CRS and the address.</source>
<translation>{0} n'a pas de parcelles dans cette zone. Vérifiez l'emprise, son SCR et l'adresse.</translation>
</message>
<message>
<source>The area has over {0:,} parcels, which is the limit. Give a smaller one.</source>
<translation>La zone compte plus de {0} parcelles, ce qui est la limite. Indiquez-en une plus petite.</translation>
</message>
<message>
<source>{0} will be a GeoTIFF. Give it a name that ends in .tif.</source>
<translation>{0} sera un GeoTIFF. Donnez-lui un nom qui se termine par .tif.</translation>
</message>
<message>
<source>Cannot read {0} ({1}). If it is damaged or cut off, download or export it again.</source>
<translation>Impossible de lire {0} ({1}). S'il est endommagé ou tronqué, téléchargez-le ou exportez-le de nouveau.</translation>
</message>
<message>
<source>{0} holds several rasters. Stack it as a folder, or add one as a layer.</source>
<translation>{0} contient plusieurs rasters. Empilez son dossier, ou ajoutez-en un comme couche.</translation>
</message>
<message>
<source>{0} has no CRS or no position. Give it one with Assign Projection or the Georeferencer, or leave it out.</source>
<translation>{0} n'a pas de SCR ou pas de position. Donnez-lui-en avec Assigner une projection ou le Géoréférenceur, ou retirez-le.</translation>
</message>
<message>
<source>Segmenting {0}: {1} values per pixel</source>
<translation>Segmentation sur {0} : {1} valeurs par pixel</translation>
</message>
<message>
<source>Comparing {0}, as shares of the usual range</source>
<translation>Comparaison sur {0}, en part de la plage habituelle</translation>
</message>
<message>
<source>THRESHOLD is {0:g}, but has to be 0 or more.</source>
<translation>THRESHOLD vaut {0:g}, mais doit être 0 ou plus.</translation>
</message>
<message>
<source>Comparing {0}</source>
<translation>Comparaison sur {0}</translation>
</message>
<message>
<source>None of the polygons lies on the data of {0}. Check that both show the same area and have their true CRS set.</source>
<translation>Aucun des polygones n'est sur les données de {0}. Vérifiez que les deux montrent la même zone et ont le bon SCR.</translation>
</message>
<message>
<source>{0} holds only nodata. Check its nodata value.</source>
<translation>{0} ne contient aucune donnée. Vérifiez sa valeur nodata.</translation>
</message>
<message>
<source>the bands</source>
<translation>les bandes</translation>
</message>
<message>
<source>No polygon has a confidence, so the minimum confidence removes none.</source>
<translation>Aucun polygone n'a de confiance ; la confiance minimale n'en retire donc aucun.</translation>
</message>
<message>
<source>area {:.3g} ha is under {:g}</source>
<translation>surface de {:.3g} ha inférieure à {:g}</translation>
</message>
<message>
<source>area {:.4g} ha is over {:g}</source>
<translation>surface de {:.4g} ha supérieure à {:g}</translation>
</message>
<message>
<source>width {:.3g} m is under {:g}</source>
<translation>largeur de {:.3g} m inférieure à {:g}</translation>
</message>
<message>
<source>compactness {:.2g} is under {:g}</source>
<translation>compacité de {:.2g} inférieure à {:g}</translation>
</message>
<message>
<source>confidence {:.3g} is under {:g}</source>
<translation>confiance de {:.3g} inférieure à {:g}</translation>
</message>
<message>
<source>{0} is {1:g}, but has to be {2:g} or more.</source>
<translation>{0} vaut {1:g}, mais doit être {2:g} ou plus.</translation>
</message>
<message>
<source>{0} is {1:g}, but has to be from {2:g} to {3:g}.</source>
<translation>{0} vaut {1:g}, mais doit être entre {2:g} et {3:g}.</translation>
</message>
<message>
<source>MAX_AREA is under MIN_AREA, so no field could pass.</source>
<translation>MAX_AREA est inférieur à MIN_AREA ; aucun champ ne pourrait passer.</translation>
</message>
<message>
<source>Auto</source>
<translation>Auto</translation>
</message>
<message>
<source>Random forest</source>
<translation>Forêt aléatoire</translation>
</message>
<message>
<source>The start, {0}, is after the end, {1}. Swap them.</source>
<translation>Le début, {0}, est après la fin, {1}. Inversez-les.</translation>
</message>
<message>
<source>A stack needs a projected CRS. Leave CRS empty for the local UTM zone.</source>
<translation>Une pile demande un SCR projeté. Laissez le SCR vide pour la zone UTM locale.</translation>
</message>
<message>
<source>The extent has no CRS. Give one, as in 5.5,5.7,52.4,52.6 [EPSG:4326].</source>
<translation>L'emprise n'a pas de SCR. Indiquez-en un, comme 5.5,5.7,52.4,52.6 [EPSG:4326].</translation>
</message>
<message>
<source>The extent is empty. Draw an area with a width and a height.</source>
<translation>L'emprise est vide. Tracez une zone avec une largeur et une hauteur.</translation>
</message>
<message>
<source>The extent lies outside all the images. Check it, and its CRS.</source>
<translation>L'emprise est hors de toutes les images. Vérifiez-la, ainsi que son SCR.</translation>
</message>
<message>
<source>The area is {0:,.0f} km²; the limit is {1:,.0f} km². Give a smaller one.</source>
<translation>La zone fait {0:.0f} km² ; la limite est de {1:.0f} km². Indiquez-en une plus petite.</translation>
</message>
<message>
<source>There is no imagery to stack. Add bands or an index; SCL alone is a mask.</source>
<translation>Il n'y a pas d'images à empiler. Ajoutez des bandes ou un indice ; SCL seul est un masque.</translation>
</message>
<message>
<source>has none of {0}</source>
<translation>n'a aucune des couches {0}</translation>
</message>
<message>
<source>The images run from {0} to {1}, and none lies between the start and the end. Change those dates, or leave them empty.</source>
<translation>Les images vont du {0} au {1}, et aucune n'est entre le début et la fin. Changez ces dates, ou laissez-les vides.</translation>
</message>
<message>
<source>There are {0} dates; the limit is {1}. Give one season.</source>
<translation>Il y a {0} dates ; la limite est {1}. Indiquez une seule saison.</translation>
</message>
<message>
<source>Give images or a folder, or else an area, a first day and a last day to search.</source>
<translation>Indiquez des images ou un dossier, ou bien une zone, un premier jour et un dernier jour pour la recherche.</translation>
</message>
<message>
<source>The limit of a season is {0} days. Bring the first and last day closer.</source>
<translation>Une saison est limitée à {0} jours. Rapprochez le premier et le dernier jour.</translation>
</message>
<message>
<source>Checking {0} scenes of {1} dates for cloud over the area</source>
<translation>Recherche de nuages sur la zone dans {0} scènes de {1} dates</translation>
</message>
<message>
<source>{0:.0%} of the scene is cloud</source>
<translation>{0:.0%} de la scène est nuageuse</translation>
</message>
<message>
<source>Fetching {0} for {1:,.0f} km² from {2} scenes: parts of {3} files, about {4:,.0f} MB less what the cache holds</source>
<translation>Téléchargement de {0} pour {1:.0f} km² dans {2} scènes : des parties de {3} fichiers, environ {4:.0f} Mo moins ce que contient le cache</translation>
</message>
<message>
<source>None of the {0} scenes has bands that can be read over HTTP. Check the collection.</source>
<translation>Aucune des {0} scènes n'a de bandes lisibles par HTTP. Vérifiez la collection.</translation>
</message>
<message>
<source>The maximum cloud share of {0:g} removed all {1} scenes; the clearest has {2:.2f}. Raise it.</source>
<translation>La part nuageuse maximale de {0:g} a écarté les {1} scènes ; la plus dégagée a {2:.2f}. Augmentez-la.</translation>
</message>
<message>
<source>Left out {0}, which cannot be read: {1}</source>
<translation>{0} est exclue, car illisible : {1}</translation>
</message>
<message>
<source>The service is failing, so no stack was written. {0}</source>
<translation>Le service est défaillant ; aucune pile n'a été écrite. {0}</translation>
</message>
<message>
<source>{0} holds only masks. Choose a raster with imagery in it.</source>
<translation>{0} ne contient que des masques. Choisissez un raster qui contient des images.</translation>
</message>
<message>
<source>{0} of {1} comes to about {2:.4g}, which it cannot be. Set the scale and offset so that stored number × scale + offset is its true value: for Sentinel-2 since 2022, 0.0001 and -0.1.</source>
<translation>{0} du {1} vaut environ {2:.4g}, ce qui est impossible. Réglez l'échelle et le décalage pour que nombre stocké × échelle + décalage donne sa vraie valeur : pour Sentinel-2 depuis 2022, 0.0001 et -0.1.</translation>
</message>
<message>
<source>{0} by {1} pixels of {2:.3g} m</source>
<translation>{0} sur {1} pixels de {2:.3g} m</translation>
</message>
<message>
<source>Stacking {0} dates of {1} on {2}</source>
<translation>Empilement de {0} dates de {1} sur {2}</translation>
</message>
<message>
<source>Dropped {0}: {1}</source>
<translation>{0} écartée : {1}</translation>
</message>
<message>
<source>Moved {0} dates into line, by up to {1:.1f} m</source>
<translation>{0} dates recalées, de {1:.1f} m au plus</translation>
</message>
<message>
<source>{0} has no scale in its files, and is kept as stored.</source>
<translation>{0} n'a pas d'échelle dans ses fichiers et reste tel que stocké.</translation>
</message>
<message>
<source>{0} dates have no SCL layer, so only their nodata counts as cloud.</source>
<translation>{0} dates n'ont pas de couche SCL ; seule leur absence de données compte comme nuage.</translation>
</message>
<message>
<source>{0} has no {1}.</source>
<translation>{0} n'a pas de {1}.</translation>
</message>
<message>
<source>The images cannot give '{0}'. They offer: {1}.</source>
<translation>Les images ne peuvent pas fournir '{0}'. Elles offrent : {1}.</translation>
</message>
<message>
<source>The images have no data in this area. Check the extent and their nodata.</source>
<translation>Les images n'ont pas de données dans cette zone. Vérifiez l'emprise et leur valeur nodata.</translation>
</message>
<message>
<source>{0:.0f}% clear, under the {1:.0%} needed</source>
<translation>dégagée à {0:.0f} %, moins que les {1:.0%} requis</translation>
</message>
<message>
<source>No date is {0:.0%} clear over the area; the best is {1}, at {2:.0%}. Lower the minimum clear share, or add more dates.</source>
<translation>Aucune date n'est dégagée à {0:.0%} sur la zone ; la meilleure est le {1}, à {2:.0%}. Baissez la part dégagée minimale, ou ajoutez des dates.</translation>
</message>
<message>
<source>No clear date shows the green-up (usually {0} to {1} at this latitude).</source>
<translation>Aucune date dégagée ne montre le verdissement (en général de {0} à {1} à cette latitude).</translation>
</message>
<message>
<source>No clear date shows the ripening (usually {0} to {1} at this latitude).</source>
<translation>Aucune date dégagée ne montre la maturation (en général de {0} à {1} à cette latitude).</translation>
</message>
<message>
<source>January February March April May June July August September October November December</source>
<translation>janvier février mars avril mai juin juillet août septembre octobre novembre décembre</translation>
</message>
<message>
<source>Clear dates per month: {0}</source>
<translation>Dates dégagées par mois : {0}</translation>
</message>
<message>
<source>The dates span {0} days, too few to hold both green-up and ripening.</source>
<translation>Les dates couvrent {0} jours, trop peu pour contenir le verdissement et la maturation.</translation>
</message>
<message>
<source>Longest gap: {0} days, from {1} to {2}</source>
<translation>Plus longue lacune : {0} jours, du {1} au {2}</translation>
</message>
<message>
<source>{0} Fields that differ only then will be joined; add dates if you can.</source>
<translation>{0} Les champs qui ne diffèrent qu'à ce moment seront réunis ; ajoutez des dates si possible.</translation>
</message>
<message>
<source>The output {0} is also an input. Choose another name for it.</source>
<translation>La sortie {0} est aussi une entrée. Choisissez un autre nom.</translation>
</message>
<message>
<source>Cannot write {0}: {1}. Check that the disk has room, that the folder is writable and that no other program holds the file.</source>
<translation>Impossible d'écrire {0} : {1}. Vérifiez qu'il reste de la place sur le disque, que le dossier est accessible en écriture et qu'aucun autre programme ne tient le fichier.</translation>
</message>
<message>
<source>Tuning on {0:,} of the parcels, in ten patches</source>
<translation>Réglage sur {0} des parcelles, en dix secteurs</translation>
</message>
<message>
<source>Tuning needs {0} parcels of half a hectare or more on {1}, and there are {2}. Add parcels, or check that both show the same area and have their true CRS set.</source>
<translation>Le réglage demande {0} parcelles d'un demi-hectare ou plus sur {1}, et il y en a {2}. Ajoutez des parcelles, ou vérifiez que les deux montrent la même zone et ont le bon SCR.</translation>
</message>
<message>
<source>Keep the defaults: {0}. On parcels that were not tuned on, tuning changes the score by {1:+.3f} (90% interval {2:+.3f} to {3:+.3f}), which is no gain beyond noise.</source>
<translation>Gardez les valeurs par défaut : {0}. Sur des parcelles qui n'ont pas servi au réglage, celui-ci change le score de {1:+.3f} (intervalle à 90 % de {2:+.3f} à {3:+.3f}), ce qui ne dépasse pas le bruit.</translation>
</message>
<message>
<source>Use {0}. On parcels that were not tuned on, tuning changes the score by {1:+.3f} (90% interval {2:+.3f} to {3:+.3f}).</source>
<translation>Utilisez {0}. Sur des parcelles qui n'ont pas servi au réglage, celui-ci change le score de {1:+.3f} (intervalle à 90 % de {2:+.3f} à {3:+.3f}).</translation>
</message>
<message>
<source>The defaults</source>
<translation>Valeurs par défaut</translation>
</message>
<message>
<source>Tuned</source>
<translation>Après réglage</translation>
</message>
<message>
<source>Tuning the segmentation</source>
<translation>Réglage de la segmentation</translation>
</message>
<message>
<source>Detail {0:g}, then Merge Segments at {1:g}</source>
<translation>Détail {0:g}, puis Fusionner les segments à {1:g}</translation>
</message>
<message>
<source>On parcels that were not tuned on</source>
<translation>Sur des parcelles qui n'ont pas servi au réglage</translation>
</message>
<message>
<source>Split against spanning</source>
<translation>Découpées contre à cheval</translation>
</message>
<message>
<source>Lower left is better. Each line is one Detail, and its points are merge thresholds. A split field can be merged later, while a spanning one mixes two crops.</source>
<translation>Le mieux est en bas à gauche. Chaque ligne est un détail, et ses points sont des seuils de fusion. Un champ découpé peut être fusionné plus tard, alors qu'un champ à cheval mêle deux cultures.</translation>
</message>
<message>
<source>All settings</source>
<translation>Tous les réglages</translation>
</message>
<message>
<source>These are on all the parcels, which flatters the highest.</source>
<translation>Ces chiffres portent sur toutes les parcelles, ce qui flatte le meilleur.</translation>
</message>
<message>
<source>Parcels that are split</source>
<translation>Parcelles découpées</translation>
</message>
<message>
<source>Fields that span parcels</source>
<translation>Champs à cheval sur des parcelles</translation>
</message>
<message>
<source>Detail {0:g}, without merging</source>
<translation>Détail {0:g}, sans fusion</translation>
</message>
<message>
<source>Setting</source>
<translation>Réglage</translation>
</message>
<message>
<source>{0} settings were tried on {1:,} parcels of {2}. The score is panoptic quality, less {3:g} times the share of spanning fields.</source>
<translation>{0} réglages ont été essayés sur {1} parcelles de {2}. Le score est la qualité panoptique, moins {3:g} fois la part des champs à cheval.</translation>
</message>
<message>
<source>The land is cut into {0} strips. Each is scored with the setting that is best on the others.</source>
<translation>Le terrain est découpé en {0} bandes. Chacune est évaluée avec le réglage qui est le meilleur sur les autres.</translation>
</message>
<message>
<source>Highest score</source>
<translation>Meilleur score</translation>
</message>
<message>
<source>Validation against parcels</source>
<translation>Validation sur des parcelles</translation>
</message>
<message>
<source>From the parcels' outlines to the fields'</source>
<translation>Des contours des parcelles à ceux des champs</translation>
</message>
<message>
<source>From the fields' outlines to the parcels'</source>
<translation>Des contours des champs à ceux des parcelles</translation>
</message>
<message>
<source>The intervals come from resampling the parcels, those that share a field together.</source>
<translation>Les intervalles viennent d'un rééchantillonnage des parcelles, celles qui partagent un champ étant tirées ensemble.</translation>
</message>
<message>
<source>Map</source>
<translation>Carte</translation>
</message>
<message>
<source>Found</source>
<translation>Trouvées</translation>
</message>
<message>
<source>share of the parcels that a field matches</source>
<translation>part des parcelles appariées à un champ</translation>
</message>
<message>
<source>1 is a perfect fit</source>
<translation>1 est un ajustement parfait</translation>
</message>
<message>
<source>Over-segmentation</source>
<translation>Sur-segmentation</translation>
</message>
<message>
<source>share of a parcel in fields other than its main one</source>
<translation>part d'une parcelle dans d'autres champs que son champ principal</translation>
</message>
<message>
<source>Under-segmentation</source>
<translation>Sous-segmentation</translation>
</message>
<message>
<source>share of that main field on other parcels</source>
<translation>part de ce champ principal sur d'autres parcelles</translation>
</message>
<message>
<source>Left out</source>
<translation>Omis</translation>
</message>
<message>
<source>share of a parcel in no field</source>
<translation>part d'une parcelle hors de tout champ</translation>
</message>
<message>
<source>By count and by area</source>
<translation>Par nombre et par surface</translation>
</message>
<message>
<source>By parcel size</source>
<translation>Par taille de parcelle</translation>
</message>
<message>
<source>Boundary distance</source>
<translation>Distance entre les limites</translation>
</message>
<message>
<source>Verdicts</source>
<translation>Verdicts</translation>
</message>
<message>
<source>What the filters left out</source>
<translation>Ce que les filtres ont exclu</translation>
</message>
<message>
<source>Figure</source>
<translation>Indicateur</translation>
</message>
<message>
<source>Value</source>
<translation>Valeur</translation>
</message>
<message>
<source>95% interval</source>
<translation>Intervalle à 95 %</translation>
</message>
<message>
<source>Meaning</source>
<translation>Signification</translation>
</message>
<message>
<source>By count</source>
<translation>Par nombre</translation>
</message>
<message>
<source>By area</source>
<translation>Par surface</translation>
</message>
<message>
<source>Size (ha)</source>
<translation>Taille (ha)</translation>
</message>
<message>
<source>Median (m)</source>
<translation>Médiane (m)</translation>
</message>
<message>
<source>Mean (m)</source>
<translation>Moyenne (m)</translation>
</message>
<message>
<source>90% under (m)</source>
<translation>90 % sous (m)</translation>
</message>
<message>
<source>Within 10 m</source>
<translation>À moins de 10 m</translation>
</message>
<message>
<source>{0}: {1:.1f} ha, IoU {2:.2f}, at latitude {3:.4f}, longitude {4:.4f}</source>
<translation>{0} : {1:.1f} ha, IoU {2:.2f}, latitude {3:.4f}, longitude {4:.4f}</translation>
</message>
<message>
<source>The worst cases</source>
<translation>Les pires cas</translation>
</message>
<message>
<source>The unmatched parcels in which the most land is drawn wrongly.</source>
<translation>Les parcelles non appariées où le plus de terrain est mal tracé.</translation>
</message>
<message>
<source>Fields: {0}. Parcels: {1}.</source>
<translation>Champs : {0}. Parcelles : {1}.</translation>
</message>
<message>
<source>Nothing.</source>
<translation>Rien.</translation>
</message>
<message>
<source>Matched, split and spanning leave out the {0:,} parcels under {1:g} ha, which hold {2:,.1f} ha.</source>
<translation>Appariées, découpées et à cheval excluent les {0} parcelles de moins de {1:g} ha, qui totalisent {2:.1f} ha.</translation>
</message>
<message>
<source>the parcel</source>
<translation>la parcelle</translation>
</message>
<message>
<source>other parcels</source>
<translation>autres parcelles</translation>
</message>
<message>
<source>fields</source>
<translation>champs</translation>
</message>
<message>
<source>Count</source>
<translation>Nombre</translation>
</message>
<message>
<source>matched: {0:.0%} or more</source>
<translation>appariées : {0:.0%} ou plus</translation>
</message>
<message>
<source>No parcel lies in the area. Check that both have their true CRS set.</source>
<translation>Aucune parcelle n'est dans la zone. Vérifiez que les deux ont le bon SCR.</translation>
</message>
<message>
<source>The fields and the parcels both need at least one polygon with an area.</source>
<translation>Les champs et les parcelles doivent avoir chacun au moins un polygone ayant une surface.</translation>
</message>
<message>
<source>The fields and the parcels do not overlap. Check that both show the same area and have their true CRS set.</source>
<translation>Les champs et les parcelles ne se recouvrent pas. Vérifiez que les deux montrent la même zone et ont le bon SCR.</translation>
</message>
<message>
<source>{0:.0%} of the parcels lie beyond the fields' extent, and count as missed. Give an area to score only the parcels in it.</source>
<translation>{0:.0%} des parcelles sont hors de l'emprise des champs et comptent comme manquées. Indiquez une zone pour n'évaluer que ses parcelles.</translation>
</message>
<message>
<source>Parcels are cut up about as much as they are joined: leave Detail, and add dates if you can.</source>
<translation>Les parcelles sont à peu près autant découpées que réunies : gardez le détail, et ajoutez des dates si possible.</translation>
</message>
<message>
<source>No parcel is large enough to be scored: lower the smallest parcel size.</source>
<translation>Aucune parcelle n'est assez grande pour être évaluée : baissez la taille minimale.</translation>
</message>
<message>
<source>Much of the parcels lies in no field, which Detail will not mend: check the area, the mask, the filters and the clouds, or add dates.</source>
<translation>Une grande part des parcelles n'est dans aucun champ, ce que le détail ne corrigera pas : vérifiez la zone, le masque, les filtres et les nuages, ou ajoutez des dates.</translation>
</message>
<message>
<source>Few parcels are cut up or joined: leave the settings as they are.</source>
<translation>Peu de parcelles sont découpées ou réunies : gardez les réglages.</translation>
</message>
<message>
<source>Parcels are cut up more than they are joined: lower Detail, or merge more.</source>
<translation>Les parcelles sont plus découpées que réunies : baissez le détail, ou fusionnez davantage.</translation>
</message>
<message>
<source>Parcels are joined more than they are cut up: raise Detail, or merge less.</source>
<translation>Les parcelles sont plus réunies que découpées : augmentez le détail, ou fusionnez moins.</translation>
</message>
<message>
<source>F1 times the mean IoU of the matches</source>
<translation>F1 multiplié par l'IoU moyen des paires</translation>
</message>
<message>
<source>F1, all fields</source>
<translation>F1, tous les champs</translation>
</message>
<message>
<source>the same, counting every field in the area (needs the area)</source>
<translation>idem, en comptant tous les champs de la zone (demande la zone)</translation>
</message>
<message>
<source>each parcel's best intersection over union, averaged</source>
<translation>moyenne de la meilleure intersection sur union de chaque parcelle</translation>
</message>
<message>
<source>share of the parcels' area that lies in a field</source>
<translation>part de la surface des parcelles qui est dans un champ</translation>
</message>
<message>
<source>share of those parcels that no field covers so far</source>
<translation>part de ces parcelles qu'aucun champ ne couvre autant</translation>
</message>
<message>
<source>object F1 on the {0:,} parcels of {1:g} ha or more; a match has an IoU above 0.5</source>
<translation>F1 par objet sur les {0} parcelles de {1:g} ha ou plus ; une paire a un IoU supérieur à 0,5</translation>
</message>
<message>
<source>share of the {0:,} parcels of {1:g} ha or more that one field covers to {2:.0%}</source>
<translation>part des {0} parcelles de {1:g} ha ou plus qu'un seul champ couvre à {2:.0%}</translation>
</message>
<message>
<source>share of the {0:,} fields that lie half on those parcels, of which two each fill {1:.0%}</source>
<translation>part des {0} champs situés à moitié sur ces parcelles, dont deux d'entre elles occupent chacune {1:.0%}</translation>
</message>
<message>
<source>From version 1.21, onnxruntime needs a newer Visual C++ runtime than the one that QGIS has loaded. Update QGIS and Microsoft's Visual C++ Redistributable, or install an earlier onnxruntime with the command below.</source>
<translation>Depuis la version 1.21, onnxruntime demande un runtime Visual C++ plus récent que celui que QGIS a chargé. Mettez à jour QGIS et le Visual C++ Redistributable de Microsoft, ou installez un onnxruntime antérieur avec la commande ci-dessous.</translation>
</message>
<message>
<source>Run in the OSGeo4W Shell:</source>
<translation>Exécutez dans l'OSGeo4W Shell :</translation>
</message>
<message>
<source>Run in a terminal:</source>
<translation>Exécutez dans un terminal :</translation>
</message>
<message>
<source>In QGIS's Python, {0}.</source>
<translation>Dans le Python de QGIS : {0}.</translation>
</message>
<message>
<source>{0} is missing</source>
<translation>{0} est absent</translation>
</message>
<message>
<source>{0} {1} is older than {2}</source>
<translation>{0} {1} est antérieur à {2}</translation>
</message>
<message>
<source>{0} is broken ({1})</source>
<translation>{0} est défectueux ({1})</translation>
</message>
<message>
<source>stacks, segmenting, merging and crops</source>
<translation>piles, segmentation, fusion et cultures</translation>
</message>
<message>
<source>Felzenszwalb, SLIC and watershed</source>
<translation>Felzenszwalb, SLIC et ligne de partage des eaux</translation>
</message>
<message>
<source>training the forest and the SVM</source>
<translation>l'entraînement de la forêt et du SVM</translation>
</message>
<message>
<source>training a crop model</source>
<translation>l'entraînement d'un modèle de cultures</translation>
</message>
<message>
<source>the boundary network, and crops</source>
<translation>le réseau de limites et les cultures</translation>
</message>
<message>
<source>Field Delineation: packages</source>
<translation>Field Delineation : paquets</translation>
</message>
<message>
<source>Package</source>
<translation>Paquet</translation>
</message>
<message>
<source>Version</source>
<translation>Version</translation>
</message>
<message>
<source>State</source>
<translation>État</translation>
</message>
<message>
<source>Needed for</source>
<translation>Nécessaire pour</translation>
</message>
<message>
<source>broken</source>
<translation>défectueux</translation>
</message>
<message>
<source>everything</source>
<translation>tout</translation>
</message>
<message>
<source>Or, without the internet here, run on any computer that has it:</source>
<translation>Ou, sans internet ici, exécutez sur un ordinateur connecté :</translation>
</message>
<message>
<source>Then bring the folder 'wheels' here, and run beside it:</source>
<translation>Apportez ensuite le dossier 'wheels' ici, et exécutez à côté de lui :</translation>
</message>
<message>
<source>Restart QGIS afterwards. None of this needs an administrator.</source>
<translation>Redémarrez QGIS ensuite. Rien de cela ne demande un administrateur.</translation>
</message>
<message>
<source>Everything is there.</source>
<translation>Tout est là.</translation>
</message>
<message>
<source>Copy</source>
<translation>Copier</translation>
</message>
<message>
<source>too old</source>
<translation>trop ancien</translation>
</message>
<message>
<source>missing</source>
<translation>absent</translation>
</message>
<message>
<source>present</source>
<translation>présent</translation>
</message>
<message>
<source>QGIS's Python is version {0}, in {1}.</source>
<translation>Le Python de QGIS est en version {0}, dans {1}.</translation>
</message>
<message>
<source>Correct crop</source>
<translation>Corriger la culture</translation>
</message>
<message>
<source>These two fields do not meet, so they cannot be one polygon.</source>
<translation>Ces deux champs ne se touchent pas ; ils ne peuvent donc pas former un seul polygone.</translation>
</message>
<message>
<source>Merge fields</source>
<translation>Fusionner des champs</translation>
</message>
<message>
<source>The line has to cross the field from side to side.</source>
<translation>La ligne doit traverser le champ de part en part.</translation>
</message>
<message>
<source>Split field</source>
<translation>Diviser le champ</translation>
</message>
<message>
<source>Accept field</source>
<translation>Accepter le champ</translation>
</message>
<message>
<source>Reject field</source>
<translation>Rejeter le champ</translation>
</message>
<message>
<source>The layer '{0}' cannot be edited. Save a copy as a GeoPackage.</source>
<translation>La couche '{0}' ne peut pas être modifiée. Enregistrez-en une copie en GeoPackage.</translation>
</message>
<message>
<source>accepted</source>
<translation>accepté</translation>
</message>
<message>
<source>rejected</source>
<translation>rejeté</translation>
</message>
<message>
<source>edited</source>
<translation>modifié</translation>
</message>
<message>
<source>With neighbour 1. Press another's number to take that one.</source>
<translation>Avec le voisin 1. Tapez le numéro d'un autre pour prendre celui-là.</translation>
</message>
<message>
<source>Order</source>
<translation>Ordre</translation>
</message>
<message>
<source>under</source>
<translation>sous</translation>
</message>
<message>
<source>Accept</source>
<translation>Accepter</translation>
</message>
<message>
<source>Reject</source>
<translation>Rejeter</translation>
</message>
<message>
<source>Crop…</source>
<translation>Culture…</translation>
</message>
<message>
<source>Merge</source>
<translation>Fusionner</translation>
</message>
<message>
<source>Split…</source>
<translation>Diviser…</translation>
</message>
<message>
<source>Undo</source>
<translation>Annuler</translation>
</message>
<message>
<source>Previous</source>
<translation>Précédent</translation>
</message>
<message>
<source>Next</source>
<translation>Suivant</translation>
</message>
<message>
<source>Save</source>
<translation>Enregistrer</translation>
</message>
<message>
<source>The layer has no CRS. Give it its true one with Assign Projection.</source>
<translation>La couche n'a pas de SCR. Donnez-lui le bon avec Assigner une projection.</translation>
</message>
<message>
<source>Field Delineation</source>
<translation>Field Delineation</translation>
</message>
<message>
<source>Open a Chain in the Model Designer</source>
<translation>Ouvrir une chaîne dans le modeleur</translation>
</message>
<message>
<source>Review Fields</source>
<translation>Réviser les champs</translation>
</message>
<message>
<source>Check Packages…</source>
<translation>Vérifier les paquets…</translation>
</message>
<message>
<source>Machine-translated</source>
<translation>Traduction automatique</translation>
</message>
<message>
<source>Worst matched first</source>
<translation>Les moins bien appariés d'abord</translation>
</message>
<message>
<source>Least certain crop first</source>
<translation>Les cultures les moins sûres d'abord</translation>
</message>
<message>
<source>Least confident first</source>
<translation>Les moins sûrs d'abord</translation>
</message>
<message>
<source>Least compact first</source>
<translation>Les moins compacts d'abord</translation>
</message>
<message>
<source>Click a line across the field, and end it with a right click.</source>
<translation>Tracez une ligne à travers le champ, et terminez-la par un clic droit.</translation>
</message>
<message>
<source>Choose a stack to see the season.</source>
<translation>Choisissez une pile pour voir la saison.</translation>
</message>
<message>
<source>field</source>
<translation>champ</translation>
</message>
<message>
<source>This layer is temporary. Make it permanent to go on another day.</source>
<translation>Cette couche est temporaire. Rendez-la permanente pour continuer un autre jour.</translation>
</message>
<message>
<source>No doubtful field is left.</source>
<translation>Il ne reste aucun champ douteux.</translation>
</message>
<message>
<source>Add a layer of fields.</source>
<translation>Ajoutez une couche de champs.</translation>
</message>
<message>
<source>Doubtful field {0:,} of {1:,}</source>
<translation>Champ douteux {0} sur {1}</translation>
</message>
<message>
<source>This field has no neighbour {0}.</source>
<translation>Ce champ n'a pas de voisin {0}.</translation>
</message>
<message>
<source>Builds a stack, finds the fields with the boundary network, and removes slivers. Give an area and two days to fetch the images from a catalogue, or give a folder of your own.</source>
<translation>Construit une pile, trouve les champs avec le réseau de limites et retire les éclats. Indiquez une zone et deux jours pour récupérer les images dans un catalogue, ou fournissez votre propre dossier.</translation>
</message>
<message>
<source>Area and Season to Fields</source>
<translation>De la zone et de la saison aux champs</translation>
</message>
<message>
<source>Learns the crops from a survey, and gives each field its crop. Build the stack with the layers 'fields and cereals'. The report has the accuracy, measured on whole fields.</source>
<translation>Apprend les cultures d'après une enquête et attribue à chaque champ sa culture. Construisez la pile avec les couches 'fields and cereals'. Le rapport donne la précision, mesurée sur des champs entiers.</translation>
</message>
<message>
<source>Fields and Survey to Crops</source>
<translation>Des champs et de l'enquête aux cultures</translation>
</message>
<message>
<source>Finds the fields with the boundary network, removes slivers, and scores the rest against reference parcels. The report says which way to adjust the detail.</source>
<translation>Trouve les champs avec le réseau de limites, retire les éclats et évalue le reste sur des parcelles de référence. Le rapport dit dans quel sens ajuster le détail.</translation>
</message>
<message>
<source>Stack to Validated Fields</source>
<translation>De la pile aux champs validés</translation>
</message>
</context>
</TS>
