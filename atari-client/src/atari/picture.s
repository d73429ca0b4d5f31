; See picture.h. Each row of tiles has a page of memory, in which it lies as in its level. The rows take their
; pages in turn, so scrolling moves no tile.

        .include "constants.inc"
        .export _slotX, _slotY, _slotGlyph, _slotLook, _slotHealth, _slotDrawing, _tileGlyph, _tileDrawing, _tileTerrain
        .export _view, _scrollBy, _pictureReset, _pictureScroll, _probe, _paintTiles, _brushTile
        .export row_pages, view_left, void_row

; Round a view that is narrower than the screen lies this much of a tile that is never drawn.
Margin          = 32

        .segment "TABLES"
tiles:          .res FieldHeight * $100
void_row:       .res $100

        .zeropage
row:            .res 2
cells_left:     .res 1
first_column:   .res 1
columns:        .res 1

        .bss
_view:          .res 2
view_width:     .res 1
view_height:    .res 1
view_left:      .res 1          ; where in a page the view begins
top_page:       .res 1
row_pages:      .res FieldHeight
_scrollBy:      .res 2
_brushTile:     .res 1
_slotX:         .res AllSlots
_slotY:         .res AllSlots
_slotGlyph:     .res AllSlots
_slotLook:      .res AllSlots
_slotHealth:    .res AllSlots
_slotDrawing:   .res AllSlots
_tileGlyph:     .res TileNumbers
_tileDrawing:   .res TileNumbers
_tileTerrain:   .res TileNumbers

        .code
_pictureReset:
        lda     #FieldHeight
        cmp     view_height
        bcs     :+
        sta     view_height
:       ldx     #AllSlots - 1
        lda     #0
        sta     row
:       sta     _slotGlyph,x
        sta     _slotDrawing,x
        dex
        bpl     :-
        jsr     deal_pages
        ldx     #2 * Margin
        lda     #TileNumbers - 1
        sta     _brushTile
:       sta     void_row - 1,x
        dex
        bne     :-
        lda     _view
        sta     view_left
        lda     #FieldWidth
        cmp     view_width
        beq     @floor
        bcs     :+
        sta     view_width
        bcc     @floor
:       lda     #Margin
        sta     view_left
        ; Scrolling will bring every page into the view.
        lda     view_height
        pha
        lda     #FieldHeight
        sta     view_height
        lda     #<-(FieldWidth / 2)
        ldy     #FieldWidth + FieldWidth / 2
        jsr     fill_columns
        pla
        sta     view_height
@floor: lda     #0
        sta     _brushTile
        ldy     view_width
; Gives the brush to Y columns from A on.
fill_columns:
        jsr     choose_columns
        ldx     #0
        lda     view_height
; The same for A rows from X on, in the chosen columns.
fill_rows:
        sta     cells_left
@row:   cpx     view_height
        bcs     @done
        dec     cells_left
        bmi     @done
        lda     row_pages,x
        sta     row+1
        txa
        pha
        ldy     first_column
        lda     _brushTile
        ldx     columns
        beq     @next
:       sta     (row),y
        iny
        dex
        bne     :-
@next:  pla
        tax
        inx
        bne     @row
@done:  rts

choose_columns:
        sty     columns
        clc
        adc     view_left
        sta     first_column
        rts

; The first row takes page A, counted round the ring.
deal_pages:
        cmp     #FieldHeight
        bcc     :+
        sbc     #FieldHeight
        bcs     deal_pages
:       sta     top_page
        tay
        ldx     #0
@row:   tya
        clc
        adc     #>tiles
        sta     row_pages,x
        iny
        cpy     #FieldHeight
        bne     :+
        ldy     #0
:       inx
        cpx     #FieldHeight
        bne     @row
        rts

; Takes a move in A and a size in Y. Gives the first of the cells that it uncovers in A, and how many in Y.
uncovered:
        sta     columns
        cmp     #$80
        bcs     :+
        tya
        sec
        sbc     columns
        ldy     columns
        rts
:       lda     #0
        sbc     columns
        tay
        lda     #0
        rts

_pictureScroll:
        ldx     #SlotProbe - 1
@slot:  lda     _slotGlyph,x
        beq     @next
        lda     _slotY,x
        sec
        sbc     _scrollBy+1
        sta     _slotY,x
        tay
        lda     _slotX,x
        sec
        sbc     _scrollBy
        sta     _slotX,x
        cmp     view_width
        bcs     @gone
        cpy     view_height
        bcc     @next
@gone:  lda     #0
        sta     _slotGlyph,x
@next:  dex
        bpl     @slot

        lda     _scrollBy+1
        clc
        adc     #FieldHeight
        clc
        adc     top_page
        jsr     deal_pages
        lda     #0
        sta     _brushTile
        lda     view_left
        clc
        adc     _scrollBy
        sta     view_left
        lda     _scrollBy
        ldy     view_width
        jsr     uncovered
        jsr     fill_columns
        lda     _scrollBy+1
        ldy     view_height
        jsr     uncovered
        tax
        tya
        pha
        lda     #0
        ldy     view_width
        jsr     choose_columns
        pla
        jmp     fill_rows

; Points `row` and Y at the probe's tile. Gives carry set if it is outside the view.
locate: ldy     _slotY + SlotProbe
        cpy     view_height
        bcs     @done
        lda     row_pages,y
        sta     row+1
        lda     _slotX + SlotProbe
        cmp     view_width
        bcs     @done
        adc     view_left
        tay
        clc
@done:  rts

_probe: jsr     locate
        lda     #TerrainWall
        bcs     @answer
        lda     (row),y
        tay
        ldx     #HostSlots
@again: lda     _slotX + SlotProbe
@next:  dex
        beq     @free
        cmp     _slotX,x
        bne     @next
        lda     _slotY + SlotProbe
        cmp     _slotY,x
        bne     @again
        lda     _slotGlyph,x
        beq     @again
        lda     _slotLook,x
        and     #PassableBit
        bne     @again
        ldx     #Occupied
@free:  txa
        ora     _tileTerrain,y
@answer:
        ldx     #0
        rts

_paintTiles:
        sta     cells_left
        bit     _brushTile
        bmi     @skip
@row:   jsr     locate
        bcs     @done
        ldx     _slotX + SlotProbe
        lda     _brushTile
@cell:  sta     (row),y
        iny
        inx
        cpx     view_width
        bcs     @wrap
        dec     cells_left
        bne     @cell
@stop:  stx     _slotX + SlotProbe
@done:  rts
@wrap:  lda     #0
        sta     _slotX + SlotProbe
        inc     _slotY + SlotProbe
        dec     cells_left
        bne     @row
        rts

@skip:  jsr     locate
        bcs     @done
        lda     cells_left
        adc     _slotX + SlotProbe
:       tax
        sec
        sbc     view_width
        bcc     @stop
        inc     _slotY + SlotProbe
        bcs     :-
