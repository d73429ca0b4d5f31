; See picture.h. Three maps lie 1 KB apart, so that one offset serves them all: the screen, the tiles, and how
; many figures stand on each cell.

        .include "constants.inc"
        .import popa
        .export field, _slotX, _slotY, _slotGlyph, _slotLook, _slotHealth, _tileGlyph, _tileTerrain
        .export _pictureReset, _pictureRedraw, _viewTop, _slotLift, _slotPlace, _slotOverlay, _slotRestore
        .export _probe, _carriesFlag, _paintTiles, _brushTile

Nowhere         = $F0
CarriedRank     = 5

        .segment "PAGES"
field:  .res    $400            ; its first row is unused, to match the screen's rows
tiles:  .res    $400
crowds: .res    $400

        .zeropage
screen:         .res 2
tile:           .res 2
crowd:          .res 2
view_width:     .res 1
view_height:    .res 1
cells_left:     .res 1
scratch:        .res 1
top_rank:       .res 1
top_glyph:      .res 1

        .bss
row_low:        .res FieldHeight
row_high:       .res FieldHeight
_viewTop:       .res 1
_brushTile:     .res 1
_slotX:         .res AllSlots
_slotY:         .res AllSlots
_slotGlyph:     .res AllSlots
_slotLook:      .res AllSlots
_slotHealth:    .res AllSlots
_tileGlyph:     .res TileNumbers
_tileTerrain:   .res TileNumbers

        .rodata
; By a look's class. Of the figures on a cell, the highest is drawn.
ranks:  .byte   4, 4, 3, 3, 4, 4, 1, CarriedRank, 4, 4, 2, 2, 4, 4, 2, 2

        .code
outside:
        sec
        rts

; Like `locate`, but slot 0 and empty slots count as outside.
locate_entity:
        txa
        beq     outside
        lda     _slotGlyph,x
        beq     outside
; Points at the row of slot X, with its column in Y. Gives carry set if it is outside the view.
locate: ldy     _slotY,x
        cpy     view_height
        bcs     @done
        lda     row_low,y
        sta     screen
        sta     tile
        sta     crowd
        lda     row_high,y
        sta     screen+1
        adc     #>(tiles - field)
        sta     tile+1
        adc     #>(crowds - tiles)
        sta     crowd+1
        ldy     _slotX,x
        cpy     view_width
@done:  rts

_pictureReset:
        cmp     #FieldHeight
        bcc     :+
        lda     #FieldHeight
:       sta     view_height
        jsr     popa
        cmp     #FieldWidth
        bcc     :+
        lda     #FieldWidth
:       sta     view_width

        ldx     #AllSlots - 1
:       lda     #0
        sta     _slotGlyph,x
        sta     _slotLook,x
        lda     #Nowhere
        sta     _slotY,x
        dex
        bpl     :-
        lda     #0
        ldx     #FieldWidth * FieldHeight / 4
@clear: .repeat 4, quarter
        sta     field + FieldWidth - 1 + quarter * FieldWidth * FieldHeight / 4,x
        .endrepeat
        dex
        bne     @clear

        lda     #FieldHeight + 2
        sec
        sbc     view_height
        lsr
        sta     _viewTop
        tay
        lda     #FieldWidth
        sec
        sbc     view_width
        lsr
        ldx     #>field
        stx     scratch
:       jsr     down_one_row
        dey
        bne     :-
@row:   sta     row_low,y
        pha
        lda     scratch
        sta     row_high,y
        pla
        jsr     down_one_row
        iny
        cpy     #FieldHeight
        bne     @row

        jsr     probe_first_row
@floor: jsr     locate
        bcs     @done
        ldy     view_width
        dey
:       lda     #0
        sta     (tile),y
        sta     (crowd),y
        lda     _tileGlyph
        sta     (screen),y
        dey
        bpl     :-
        inc     _slotY,x
        bne     @floor
@done:  rts

probe_first_row:
        ldx     #SlotProbe
        lda     #0
        sta     _slotX,x
        sta     _slotY,x
        rts

down_one_row:
        clc
        adc     #FieldWidth
        bcc     :+
        inc     scratch
:       rts

_pictureRedraw:
        jsr     probe_first_row
@row:   jsr     locate
        bcs     @figures
        ldy     view_width
        dey
:       jsr     draw_tile
        dey
        bpl     :-
        inc     _slotY,x
        bne     @row
@figures:
        ldx     #PlacedSlots - 1
:       jsr     locate_entity
        bcs     :+
        jsr     draw_top
:       dex
        bne     :--
        rts

_slotPlace:
        tax
        jsr     locate_entity
        bcs     done
        lda     (crowd),y
        adc     #1
        sta     (crowd),y
        cmp     #1
        bne     draw_top
        lda     _slotLook,x
        and     #$F0
        cmp     #LookCarried
        beq     draw_top
draw:   lda     _slotGlyph,x
        sta     (screen),y
done:   rts

_slotOverlay:
        tax
        jsr     locate
        bcc     draw
        rts

_slotLift:
        tax
        jsr     locate_entity
        bcs     done
        lda     (crowd),y
        sbc     #0              ; less one, as carry is clear
        sta     (crowd),y
        beq     draw_tile
        lda     _slotGlyph,x
        pha
        lda     #0
        sta     _slotGlyph,x
        jsr     draw_top
        pla
        sta     _slotGlyph,x
        rts

; Keeps X and Y.
draw_tile:
        lda     (tile),y
        sty     scratch
        tay
        lda     _tileGlyph,y
        ldy     scratch
        sta     (screen),y
        rts

_slotRestore:
        tax
        jsr     locate
        bcs     done
        lda     (crowd),y
        beq     draw_tile
; Draws the located cell, which is that of slot X, with the figure that ranks highest there. Keeps X.
draw_top:
        lda     #0
        sta     top_rank
        ldy     #PlacedSlots
@next:  jsr     find_on_cell
        beq     @chosen
        sty     scratch
        lda     _slotLook,y
        .repeat 4
        lsr
        .endrepeat
        tay
        lda     ranks,y
        ldy     scratch
        cmp     top_rank
        bcc     @next
        cmp     #CarriedRank
        bne     @higher
        lda     _slotGlyph
        beq     @carried
        lda     _slotX
        cmp     _slotX,x
        bne     @carried
        lda     _slotY
        cmp     _slotY,x
        beq     @next
@carried:
        lda     #CarriedRank
@higher:
        sta     top_rank
        lda     _slotGlyph,y
        sta     top_glyph
        bne     @next
@chosen:
        ldy     _slotX,x
        lda     top_rank
        beq     draw_tile
        lda     top_glyph
        sta     (screen),y
        rts

; Counts Y down to the next figure on the cell of slot X. Gives Z set if there is none.
find_on_cell:
        lda     _slotX,x
@next:  dey
        beq     @done
        cmp     _slotX,y
        bne     @next
        lda     _slotY,x
        cmp     _slotY,y
        bne     find_on_cell
        lda     _slotGlyph,y
        beq     find_on_cell
@done:  rts

_probe: ldx     #SlotProbe
        jsr     locate
        lda     #TerrainWall
        bcs     answer
        lda     (tile),y
        sta     scratch
        lda     (crowd),y
        beq     @terrain
        ldy     #PlacedSlots
:       jsr     find_on_cell
        beq     @free
        lda     _slotLook,y
        and     #PassableBit
        bne     :-
        lda     #Occupied
        bne     @terrain
@free:  tya
@terrain:
        ldy     scratch
        ora     _tileTerrain,y
answer: ldx     #0
        rts

_carriesFlag:
        ldx     #0
        jsr     locate
        txa
        bcs     answer
        lda     (crowd),y
        beq     answer
        ldy     #PlacedSlots
:       jsr     find_on_cell
        beq     :+
        lda     _slotLook,y
        and     #$F0
        cmp     #LookCarried
        bne     :-
:       tya
        rts

_paintTiles:
        sta     cells_left
        ldx     #SlotProbe
@row:   jsr     locate
        bcs     @done
@cell:  lda     _brushTile
        bmi     :+
        sta     (tile),y
        lda     (crowd),y
        bne     :+
        jsr     draw_tile
:       iny
        cpy     view_width
        bcs     @wrap
        dec     cells_left
        bne     @cell
        tya
        sta     _slotX,x
@done:  rts
@wrap:  lda     #0
        sta     _slotX,x
        inc     _slotY,x
        dec     cells_left
        bne     @row
        rts
