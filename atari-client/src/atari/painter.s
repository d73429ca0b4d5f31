; See video.h.

        .include "constants.inc"
        .import _slotX, _slotY, _slotGlyph, _slotLook, _slotDrawing, _tileGlyph, _tileDrawing, _view
        .import row_pages, view_left, void_row, _banks, _fieldFonts, _screen, _fieldIsStale
        .export _origins, _beginPainting, _paintSomeRows, _paintFigures, _showSlot, _noteTileLooks
        .export _paintYou, _paintSprite, _paintLine, _paintAimLine, _sprites, drawing_codes

is_close        = _screen
view_height     = _view + 3
RowsAtATime     = 7
FirstPlayerPage = 4
AimPixels       = $C0

        .segment "TABLES"
drawing_codes:  .res $100       ; by drawing: its screen code, or 0 until it has come
_sprites:       .res 4 * SpriteStride
tile_codes:     .res TileNumbers

        .zeropage
target:         .res 2
buffer:         .res 1
row_number:     .res 1
rows_left:      .res 1
column:         .res 1
code:           .res 1

        .bss
_origins:       .res 4
painted_buffer: .res 1
tiles_are_stale: .res 1
_paintSprite:   .res 1
_paintLine:     .res 1
_paintAimLine:  .res 1
old_lines:      .res 2
old_aim_lines:  .res 2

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
bank_pages:
        .byte   >_banks, >_banks + BankPages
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
        ldx     #0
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

; Points `target` at row A of `buffer`. Keeps X.
aim_at_row:
        ldy     is_close
        clc
        adc     first_rows,y
        tay
        lda     row_low,y
        sta     target
        lda     row_high,y
        ldy     buffer
        adc     bank_pages,y
        sta     target+1
        rts

_paintSomeRows:
        lda     #RowsAtATime
        sta     rows_left
@row:   ldx     painted_buffer
        stx     buffer
        lda     row_number
        jsr     aim_at_row
        lda     row_number
        clc
        adc     _origins+2,x
        tay
        cpy     view_height
        lda     #0
        bcs     @void
        lda     view_left
        adc     _origins,x
        pha
        lda     _origins,x
        and     #$80
        beq     :+
        lda     #$FF
:       adc     row_pages,y
        tay
        pla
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
        ldx     is_close
        lda     rows,x
        sec
        sbc     row_number
        beq     @done
        dec     rows_left
        bne     @row
@done:  ldx     #0
        rts

; Items, bombs and shots go first. The others wait on the stack, so that they cover those.
_paintFigures:
        lda     painted_buffer
        sta     buffer
        lda     #0
        pha
        ldx     #SlotSpark
@slot:  lda     _slotGlyph,x
        beq     @next
        lda     _slotLook,x
        cmp     #LookHarmless
        bcc     @later
        and     #PassableBit
        bne     @now
@later: txa
        pha
        bne     @next
@now:   jsr     paint_slot
@next:  dex
        bne     @slot
@waiting:
        pla
        beq     done
        tax
        jsr     paint_slot
        jmp     @waiting

_showSlot:
        tax
        lda     #1
        sta     _fieldIsStale
        sta     buffer
        jsr     paint_slot
        dec     buffer
; Keeps X.
paint_slot:
        ldy     buffer
        lda     _slotX,x
        sec
        sbc     _origins,y
        sta     column
        lda     _slotY,x
        sec
        sbc     _origins+2,y
        ldy     is_close
        cmp     rows,y
        bcs     done
        sta     code
        lda     column
        cmp     columns,y
        bcs     done
        lda     code
        jsr     aim_at_row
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
done:   rts

_paintYou:
        tax
        lda     bank_pages,x
        ora     #FirstPlayerPage + 3
        sta     target+1
        lda     #0
        sta     target
        ldy     old_aim_lines,x
        jsr     @dot
        lda     _paintAimLine
        sta     old_aim_lines,x
        tay
        lda     #AimPixels
        jsr     @dot
        lda     old_lines,x
        sta     column
        lda     _paintLine
        sta     old_lines,x
        lda     #3
        sta     rows_left
        ldx     _paintSprite
@player:
        dec     target+1
        lda     column
        cmp     _paintLine
        beq     @draw
        sta     target
        lda     #0
        ldy     #15
:       sta     (target),y
        dey
        bpl     :-
@draw:  lda     _paintLine
        sta     target
        ldy     #0
@row:   lda     _sprites,x
        sta     (target),y
        iny
        lda     is_close
        beq     :+
        lda     _sprites,x
        sta     (target),y
        iny
:       inx
        txa
        and     #7
        bne     @row
        dec     rows_left
        bne     @player
        rts
@dot:   .repeat 3
        sta     (target),y
        iny
        .endrepeat
        rts
