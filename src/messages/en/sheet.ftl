### A sheet's own words.

sheet-heading-examples = For example
sheet-heading-counters = Counters to cut out
sheet-heading-assembly = Putting the board together
sheet-heading-overlay = Under the transparent board
sheet-heading-start = The start
sheet-heading-position = The position
sheet-heading-floor = Floor { $floor }
sheet-heading-shape = The shape
sheet-heading-numbered-shape = Shape { $number }
sheet-heading-contents = Contents

sheet-title-solution =
    { $given ->
        [0] Solution: { $title }
        [one] Solution after 1 given move: { $title }
       *[other] Solution after { $given } given moves: { $title }
    }
sheet-title-best-play =
    { $given ->
        [0] Best play: { $title }
        [one] Best play after 1 given move: { $title }
       *[other] Best play after { $given } given moves: { $title }
    }

sheet-pointer-rules = Rules: page { $page }
sheet-pointer-more-rules = More rules: page { $page }

## The key.

sheet-meaning-kind = { $kind } ({ $colour })
sheet-meaning-forward = forward for { $colour }
sheet-meaning-own-region = { $region } ({ $colour })
sheet-meaning-to-join =
    { $what ->
        [cell] a cell to join
        [side] a side to join
       *[area] an area to join
    }
sheet-meaning-to-join-for =
    { $what ->
        [cell] a cell for { $colour } to join
        [side] a side for { $colour } to join
       *[area] an area for { $colour } to join
    }
sheet-meaning-groove = marbles roll this way
sheet-meaning-groove-end = the groove ends: a marble stops here
sheet-meaning-groove-choice = set on several grooves, a marble keeps to the one you choose (shades only tell them apart)
sheet-meaning-ending-choice = if you choose one that ends there, it stays
sheet-meaning-start-mark = a marble starts here
sheet-meaning-marked-line = one line keeps one pattern, also where it bends
sheet-meaning-added-line = an extra line, in one pattern: it joins the cells whose middles it meets
sheet-meaning-another-line = another extra line
sheet-meaning-sides-meet = the left and right sides meet round the back
sheet-meaning-ends-meet = the top and bottom meet round the back
sheet-meaning-nameless-upstairs = a cell upstairs
sheet-meaning-upstairs = a cell upstairs: its name ends in its floor
sheet-meaning-outer-ring = each outer ring is a cell two floors higher
sheet-meaning-gap = not a cell
sheet-meaning-unused-hole = not used

## Printing, cutting and gluing.

sheet-advice-actual-size = { $ruler } · Print at actual size (100%), then check this ruler.
sheet-advice-assembly = Lay out the pages as on this map. Cut each along its dashed lines at the top and left, lay it over its neighbours so that the crosses meet, and glue.
sheet-advice-tile = Part { $part } of { $parts } of the board. The ringed crosses are only for joining the parts: see page { $page }.
sheet-advice-cutting = Cut out the board along the frame that has marks at its corners.
sheet-advice-laying = Lay it face up under the transparent board, edge to edge.
sheet-advice-unused-holes = Holes over hatching stay empty.

## What can go wrong.

sheet-fault-too-many-pages = this would print on more than { $most } pages
sheet-fault-too-many-pages-help = That is the limit. Choose larger paper, a smaller `pitch`, or fewer `copies`.
sheet-fault-too-many-pixels = this page is too large for a PNG at { $dpi } dots per inch
sheet-fault-too-many-pixels-help = Choose a lower resolution with `--dpi`, or use SVG or PDF.
sheet-fault-no-pdf = this sheet cannot be written as PDF
sheet-fault-no-pdf-help = Try another paper size or `pitch`.
sheet-fault-cannot-embed = the font { $font } cannot be embedded in a PDF; it may be damaged
sheet-fault-cannot-embed-help = Give `--font` another font or a fresh copy, or use SVG or PNG.

supplied-font-not-font = it is not a TrueType or OpenType font; choose a .ttf, .otf, .ttc or .otc file
supplied-font-for-web = it is a font packed for the web (WOFF); choose its .ttf or .otf file
supplied-font-damaged = the font is damaged or incomplete; download or copy it again
supplied-font-no-outlines = the font has only pictures, and no outlines to print; choose another
