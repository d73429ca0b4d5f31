; See video.h.

        .include "constants.inc"
        .import _slotX, _slotY, _slotGlyph, _slotLook, _slotDrawing, _tileGlyph, _tileDrawing, _view
        .import row_pages, view_left, void_row, bank_pages, _screen, _fieldIsStale
        .export _origins, _beginPainting, _paintSomeRows, _paintSomeFigures, _showSlot, _noteTileLooks
        .export _sprites, drawing_codes

is_close        = _screen
view_height     = _view + 3
; The controls are read between one batch and the next.
RowsAtATime     = 4
FiguresAtATime  = 20

        .segment "TABLES"
drawing_codes:  .res $100       ; by drawing: its screen code, or 0 until it has come
_sprites:       .res 4 * SpriteStride
tile_codes:     .res TileNumbers

        .zeropage
target:         .res 2
; Of the buffer in use.
left:           .res 1
top:            .res 1
width:          .res 1
height:         .res 1
first_row:      .res 1
bank:           .res 1

row_number:     .res 1
next_slot:      .res 1
layer:          .res 1          ; PassableBit for items, bombs and shots, and then 0 for those who cover them
batch_left:     .res 1
column:         .res 1

        .bss
_origins:       .res 4
painted_buffer: .res 1
tiles_are_stale: .res 1

        .rodata
; These are for the whole view, and then for the close view.
rows:   .byte   FieldHeight, CloseRows
columns: .byte  FieldWidth, CloseColumns
first_rows:
        .byte   0, FieldHeight
.macro  row_table shift
        .repeat FieldHeight, row
        .byte   <((BufferOffset + row * FieldWidth) >> shift)
        .endrepeat
        .repeat CloseRows, row
        .byte   <((BufferOffset + row * CloseStride) >> shift)
        .endrepeat
.endmacro
row_low:
        row_table 0
row_high:
        row_table 8
doubled:
        .repeat CloseColumns, each
        .byte   2 * each
        .endrepeat

; Most of the program's time goes in these two loops, so their addresses are written into them.
        .data
whole_row:
        ldx     #FieldWidth - 1
whole_from:
        ldy     a:0,x
        lda     tile_codes,y
whole_to:
        sta     a:0,x
        dex
        bpl     whole_from
        rts

close_row:
        ldx     #CloseColumns - 1
close_from:
        ldy     a:0,x
        lda     tile_codes,y
        ldy     doubled,x
close_left:
        sta     a:0,y
        ora     #RightHalf
close_right:
        sta     a:0,y
        dex
        bpl     close_from
        rts

        .code
_noteTileLooks:
        lda     #1
        sta     tiles_are_stale
        sta     _fieldIsStale
        rts

_beginPainting:
        sta     painted_buffer
        lda     #PassableBit
        sta     layer
        ldx     #0
        stx     next_slot
        stx     row_number
        lsr     tiles_are_stale
        bcc     @done
@tile:  ldy     _tileDrawing,x
        lda     drawing_codes,y
        bne     :+
        lda     _tileGlyph,x
:       sta     tile_codes,x
        inx
        bpl     @tile
        lda     #0
        sta     tile_codes + TileNumbers - 1
@done:  rts

; Keeps X.
use_painted_buffer:
        ldy     painted_buffer
use_buffer:
        lda     _origins,y
        sta     left
        lda     _origins+2,y
        sta     top
        lda     bank_pages,y
        sta     bank
        ldy     is_close
        lda     columns,y
        sta     width
        lda     rows,y
        sta     height
        lda     first_rows,y
        sta     first_row
        rts

; Points `target` at row A. Carry must be clear.
.macro  aim_at_row
        adc     first_row
        tay
        lda     row_low,y
        sta     target
        lda     row_high,y
        adc     bank
        sta     target+1
.endmacro

_paintSomeRows:
        jsr     use_painted_buffer
        lda     #RowsAtATime
        sta     batch_left
@row:   lda     row_number
        clc
        aim_at_row
        lda     row_number
        adc     top
        tax
        cpx     view_height
        lda     #0
        bcs     @void
        ldy     row_pages,x
        lda     view_left
        adc     left
        bcc     :+
        iny
:       bit     left
        bpl     @paint
        dey
        jmp     @paint
@void:  ldy     #>void_row
@paint: ldx     is_close
        bne     @close
        sta     whole_from+1
        sty     whole_from+2
        lda     target
        sta     whole_to+1
        lda     target+1
        sta     whole_to+2
        jsr     whole_row
        jmp     @next
@close: sta     close_from+1
        sty     close_from+2
        ldx     target
        stx     close_left+1
        inx
        stx     close_right+1
        lda     target+1
        sta     close_left+2
        sta     close_right+2
        jsr     close_row
@next:  inc     row_number
        lda     height
        sec
        sbc     row_number
        beq     @done
        dec     batch_left
        bne     @row
@done:  ldx     #0
        rts

_paintSomeFigures:
        jsr     use_painted_buffer
        lda     #FiguresAtATime
        sta     batch_left
        ldx     next_slot
@next:  inx
        cpx     #SlotSpark + 1
        bcs     @layer_done
        lda     _slotGlyph,x
        beq     @next
        lda     _slotLook,x
        cmp     #LookHarmless
        bcs     :+
        lda     #0
:       and     #PassableBit
        cmp     layer
        bne     @next
        jsr     paint_slot
        dec     batch_left
        bne     @next
        stx     next_slot
        txa
        ldx     #0
        rts
@layer_done:
        lda     layer
        ldx     #0
        stx     layer
        stx     next_slot
        rts

_showSlot:
        tax
        ldy     #1
        sty     _fieldIsStale
        jsr     use_buffer
        jsr     paint_slot
        ldy     #0
        jsr     use_buffer
; Keeps X.
paint_slot:
        lda     _slotX,x
        sec
        sbc     left
        cmp     width
        bcs     @done
        sta     column
        lda     _slotY,x
        sec
        sbc     top
        cmp     height
        bcs     @done
        aim_at_row
        ldy     _slotDrawing,x
        lda     drawing_codes,y
        bne     :+
        lda     _slotGlyph,x
:       ldy     is_close
        beq     @whole
        asl     column
        ldy     column
        sta     (target),y
        ora     #RightHalf
        inc     column
@whole: ldy     column
        sta     (target),y
@done:  rts
