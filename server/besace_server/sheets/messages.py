"""What an import says, by cause, in French and English."""

Phrase = tuple[str, str]

# The whole file is refused.
REFUSALS: dict[str, Phrase] = {
    "empty": (
        "Il n’y a rien à lire : aucune cellule n’est remplie.",
        "There is nothing to read: no cell is filled.",
    ),
    "too_large": (
        "Le fichier dépasse 5 Mo. Garde seulement la feuille des personnages.",
        "The file is over 5 MB. Keep only the sheet of characters.",
    ),
    "too_many_rows": (
        "Le tableau dépasse 10 000 lignes ou 500 colonnes.",
        "The table is over 10,000 rows or 500 columns.",
    ),
    "inflates": (
        "Une fois décompressé, ce classeur est trop gros. Enregistre la feuille des personnages "
        "en CSV.",
        "This workbook is too large once unpacked. Save the sheet of characters as CSV.",
    ),
    "old_excel": (
        "Ce fichier Office a un mot de passe, ou n’est pas un classeur. Enregistre-le en .xlsx.",
        "This Office file has a password, or is no workbook. Save it as .xlsx.",
    ),
    "other_format": (
        "Ce fichier ({format}) ne peut pas être lu. Enregistre le tableau en .xlsx ou en CSV, ou "
        "colle ses cellules.",
        "This file ({format}) cannot be read. Save the table as .xlsx or CSV, or paste its cells.",
    ),
    "damaged": (
        "Ce classeur est abîmé ou incomplet. Enregistre-le de nouveau.",
        "This workbook is damaged or incomplete. Save it again.",
    ),
    "not_a_roster": (
        "Ce n’est pas un tableau de personnages : il faut une colonne pour le nom, et les "
        "caractéristiques.",
        "This is not a roster: it needs a column for the character’s name, and the "
        "characteristics.",
    ),
    "no_such_sheet": (
        "Il n’y a pas de feuille « {value} ».",
        "There is no sheet “{value}”.",
    ),
    "no_such_column": (
        "Il n’y a pas de colonne « {value} ».",
        "There is no column “{value}”.",
    ),
    "no_such_line": (
        "La ligne {value} est vide : elle ne peut pas donner les titres.",
        "Line {value} is empty: it cannot hold the headers.",
    ),
    "no_rows": (
        "Il n’y a aucun personnage sous les titres.",
        "There is no character under the headers.",
    ),
    "missing_columns": (
        "Aucune colonne ne donne : {fields}. Si c’est bien un tableau de personnages, indique où "
        "les lire.",
        "No column gives: {fields}. If this is a roster, say which columns hold them.",
    ),
}

# A line is left out.
CAUSES: dict[str, Phrase] = {
    "blank": (
        "il manque {fields}.",
        "missing {fields}.",
    ),
    "not_a_number": (
        "« {value} » n’est pas un nombre entier.",
        "“{value}” is not a whole number.",
    ),
    "out_of_range": (
        "« {value} » doit être entre {low} et {high}.",
        "“{value}” must be from {low} to {high}.",
    ),
    "date": (
        "le tableur a changé cette cellule en date ({value}), et ce qui était écrit est perdu. "
        "Mets la colonne au format texte, puis retape-la.",
        "the spreadsheet turned this cell into a date ({value}), and what was typed is lost. "
        "Format the column as text, then type it again.",
    ),
    "formula": (
        "la formule n’a pas de résultat ({value}). Corrige-la dans le tableur, puis enregistre.",
        "the formula has no result ({value}). Mend it in the spreadsheet, then save.",
    ),
    "not_scores": (
        "« {value} » ne donne pas clairement {fields}.",
        "“{value}” does not clearly give {fields}.",
    ),
    "not_a_type": (
        "« {value} » ne dit pas si c’est un PJ ou un PNJ.",
        "“{value}” does not say whether this is a player or an NPC.",
    ),
    "ditto": (
        "« {value} » renvoie à une autre ligne. Écris la valeur.",
        "“{value}” points to another line. Write the value out.",
    ),
    "too_long": (
        "le texte dépasse {high} caractères.",
        "the text is over {high} characters.",
    ),
    "open_quote": (
        "un guillemet est ouvert sans être fermé.",
        "a quotation mark is opened and never closed.",
    ),
    "bad_id": (
        "cet identifiant a été modifié, ou vient d’une version plus récente. Vide la cellule.",
        "this id was altered, or comes from a newer version. Empty the cell.",
    ),
    "disagree": (
        "la colonne {other} donne une autre valeur. Ignore l’une des deux.",
        "column {other} gives another value. Ignore one of the two.",
    ),
    "shifted": (
        "{value} cellules au lieu de {expected} : les colonnes sont décalées, sans doute par un "
        "séparateur dans un texte.",
        "{value} cells instead of {expected}: the columns are shifted, probably by a separator "
        "inside a text.",
    ),
    "second_table": (
        "un autre tableau commence ici, avec d’autres colonnes. La suite n’est pas lue : "
        "importe-la à part.",
        "another table starts here, with other columns. The rest is not read: import it "
        "separately.",
    ),
    "superseded": (
        "« {value} » est aussi à la ligne {other}, plus récente, qui est retenue.",
        "“{value}” is also on line {other}, which is later and is the one kept.",
    ),
    "ambiguous": (
        "plusieurs personnages de la campagne s’appellent « {value} ». Renommes-en un, ou précise"
        " le joueur.",
        "several characters of the game are called “{value}”. Rename one, or give the player.",
    ),
}

# It is imported, and worth a look.
NOTICES: dict[str, Phrase] = {
    "encoding": (
        "Le texte a été lu en {value} : vérifie les accents.",
        "The text was read as {value}: check the accents.",
    ),
    "stray": (
        "Trop loin du tableau, ces cellules ne sont pas lues : {value}.",
        "These cells are too far from the table, and are not read: {value}.",
    ),
    "other_sheet": (
        "La feuille « {value} » ressemble aussi à un tableau de personnages. Elle s’importe à "
        "part.",
        "The sheet “{value}” looks like a roster too. Import it separately.",
    ),
    "guessed": (
        "lue comme {fields}, d’après son contenu.",
        "read as {fields}, going by what it holds.",
    ),
    "rival_column": (
        "ignorée, car la colonne {other} donne déjà {fields}.",
        "ignored, since column {other} already gives {fields}.",
    ),
    "unfit_column": (
        "ignorée, car son contenu ne ressemble pas à {fields}.",
        "ignored, since what it holds does not look like {fields}.",
    ),
    "assumed_order": (
        "lue dans l’ordre {fields}.",
        "read in the order {fields}.",
    ),
    "all_npcs": (
        "D’après le titre « {value} », ces personnages sont des PNJ.",
        "Going by the title “{value}”, these characters are NPCs.",
    ),
    "as_blank": (
        "« {value} » est lu comme une cellule vide, dans toute la colonne.",
        "“{value}” is read as a blank cell, in the whole column.",
    ),
    "lost_letters": (
        "des lettres de « {value} » ont été perdues à l’enregistrement du fichier.",
        "letters of “{value}” were lost when the file was saved.",
    ),
    "short": (
        "{value} cellules au lieu de {expected}. Les dernières sont lues comme vides.",
        "{value} cells instead of {expected}. The last ones are read as blank.",
    ),
    "swallowed": (
        "un guillemet mal fermé semble avoir pris les lignes suivantes dans une cellule.",
        "a stray quotation mark seems to have drawn the next lines into one cell.",
    ),
    "hidden": (
        "« {value} » est masqué ou barré dans le classeur, mais il est importé.",
        "“{value}” is hidden or struck out in the workbook, but is imported.",
    ),
    "total": (
        "« {value} » est pris pour un total. Si c’est un personnage, indique son joueur.",
        "“{value}” is taken for a total. If it is a character, give its player.",
    ),
    "namesake": (
        "un autre « {value} » est à la ligne {other}. Ce sont deux personnages.",
        "another “{value}” is on line {other}. They are two characters.",
    ),
    "renamed": (
        "« {value} » est pris pour « {other} », du même joueur.",
        "“{value}” is taken to be “{other}”, of the same player.",
    ),
    "new_player": (
        "« {value} » existe déjà, joué par {other}. C’est ce personnage qui est mis à jour.",
        "“{value}” already exists, played by {other}. That character is the one updated.",
    ),
    "replacement": (
        "« {value} » est ajouté, et « {other} », du même joueur, n’est plus dans le fichier. Si "
        "c’est le même personnage, renomme-le dans l’application avant d’importer.",
        "“{value}” is added, and “{other}”, of the same player, is no longer in the file. If they"
        " are one character, rename it in the app before importing.",
    ),
    "archived": (
        "« {value} » est archivé, et le reste.",
        "“{value}” is archived, and stays so.",
    ),
}
