### The comments in the boards that `totike new` writes.

starter-note-opening =
    A board game for totike. A line that begins with # is only a note.
      totike check FILE                says what is wrong with it
      totike play FILE                 plays it in the terminal
      totike build FILE --format pdf   makes a sheet to print
starter-note-about = Say here, in a sentence, what the game is about.

starter-note-square = Seven cells wide and six high. The bottom left cell is a1.
starter-note-picture = Draw the board: o is a cell, - is a gap.
starter-note-hex = A hexagon of hexagons, four on a side. Try "hex triangle 7" or "hex rhombus 6 x 5".
starter-note-triangles = A hexagon of small triangles. "layout triangles 6" makes one big triangle.
starter-note-rings = Four rings of ten cells. The letter is the spoke, and ring 1 is innermost.
starter-note-arcs = There is a cell wherever two curves cross or touch.
starter-note-free = Put each cell where you like, then say which cells make a line.
starter-note-floors = A marble can go upstairs on any four that stand in a square. The cell over a1 is a1.2.
starter-note-points =
    Draw the board: o is a point, and - | / \ join points into lines.
    Keep the points an even number of characters and of lines apart.
starter-note-star =
    Eight corners, each joined to the third one on. There is a cell wherever lines end or cross.
    Try adding "polygon rim 8 radius 80mm" between the braces.
starter-note-wrapped =
    The left and right sides meet, so a line may go round the back.
    Add "wrap north-south" to join the top and bottom too.
starter-note-tiling =
    Each polygon is a cell, and a line goes on through the opposite side, if there is one.
    Two numbers, as in "3 x 2", repeat a patch; one number keeps so many steps round the middle.
    Other tilings: octagons, kagome, dodecagons, wheels, medallions, snub-hexagons, snub-squares,
    stripes, tetrakis, rhombille, triakis, kites, kisrhombille, florets, cairo and houses.

starter-note-square-arrows =
    Which way marbles roll. Later arrows paint over earlier ones:
    try adding "arrows west in rows 5 to 6".
starter-note-drawn-arrows = Draw which way marbles roll: ^ v < > or . for a flat cell.
starter-note-hex-arrows = Directions here are east, west, northeast, northwest, southeast and southwest.
starter-note-ring-arrows = Directions here are inward, outward, clockwise and anticlockwise.
starter-note-wrapped-arrows = Which way marbles roll. Try adding "arrows southeast in rows 5 to 6".
starter-note-strips = Tilt the board: marbles zigzag away from the middle along strips of triangles.
starter-note-petals = Tilt the board: marbles roll away from the middle along the petals.
starter-note-rays = Tilt the board: marbles roll away from the middle along the lines of the star.
starter-note-tilt = Tilt the board: marbles roll down along the lines. Try "outward" for "south".

starter-note-players = Up to six players, in turn order. A name that is a colour gets that colour.
starter-note-supply = Up to six players, in turn order, with this many marbles each.
starter-note-roll = Set a marble on any empty cell, and it rolls as far as it can.
starter-note-place = Set a marble on any empty cell.
starter-note-steps = Step along a line to the next point, until three of your marbles stand on one line.
starter-note-surround = Set a marble on any empty cell. Whoever shuts an enemy in on all sides wins.
starter-note-keep-apart = Set a marble on any empty cell. Whoever puts two of their own side by side loses.
starter-note-pitch =
    The pitch is how wide a circle fits in the smallest polygon, and a marble is 0.8 of that.
    Leave out "chequered" for cells of one colour.
starter-note-score = When the marbles run out, whoever has more upstairs wins.
starter-note-overlay = A sheet for the transparent 8 x 10 board; "print a4" is for plain paper.
