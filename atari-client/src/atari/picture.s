; See picture.h. Three maps lie 1 KB apart, so that one offset serves them all: the screen, the tiles, and how
; many entities stand on each cell.

        .import _incoming, popa
        .export field, _slotX, _slotY, _slotGlyph, _slotHealth, _recordAt, _recordsEnd, _slotCursor
        .export _pictureReset, _slotLift, _slotPlace, _slotOverlay, _slotRestore, _probe, _setProbedTile
        .export _applyShortRecords, _applyTerrain

Width           = 40
Height          = 20
Slots           = 64
SlotProbe       = Slots + 2
AllSlots        = Slots + 3
Nowhere         = $F0
TileWall        = 1
TileCount       = 6
TileUnchanged   = 7
GlyphFloor      = 64
GlyphPlayer     = 71
FigureCount     = 12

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
record:         .res 1
run:            .res 1
scratch:        .res 1

        .bss
row_low:        .res Height
row_high:       .res Height
_slotX:         .res AllSlots
_slotY:         .res AllSlots
_slotGlyph:     .res AllSlots
_slotHealth:    .res AllSlots
_recordAt:      .res 1
_recordsEnd:    .res 1
_slotCursor:    .res 1
terrain_at:     .res 1
terrain_left:   .res 1

        .rodata
step_x: .byte   0, 0, <-1, 1
step_y: .byte   <-1, 1, 0, 0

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
        cmp     #Height
        bcc     :+
        lda     #Height
:       sta     view_height
        jsr     popa
        cmp     #Width
        bcc     :+
        lda     #Width
:       sta     view_width

        ldx     #AllSlots - 1
:       lda     #0
        sta     _slotGlyph,x
        lda     #Nowhere
        sta     _slotY,x
        dex
        bpl     :-
        lda     #0
        ldx     #Width * Height / 4
@clear: .repeat 4, quarter
        sta     field + Width - 1 + quarter * Width * Height / 4,x
        .endrepeat
        dex
        bne     @clear

        lda     #Height + 2
        sec
        sbc     view_height
        lsr
        tay                     ; the screen row of the view's first
        lda     #Width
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
        cpy     #Height
        bne     @row

        ldx     #SlotProbe
        lda     #0
        sta     _slotX,x
        sta     _slotY,x
@floor: jsr     locate
        bcs     @done
        ldy     view_width
        dey
:       lda     #0
        sta     (tile),y
        sta     (crowd),y
        lda     #GlyphFloor
        sta     (screen),y
        dey
        bpl     :-
        inc     _slotY,x
        bne     @floor
@done:  rts

down_one_row:
        clc
        adc     #Width
        bcc     :+
        inc     scratch
:       rts

; These four keep the slot in X.
_slotPlace:
        tax
place:  jsr     locate_entity
        bcs     done
        lda     (crowd),y
        adc     #1
        sta     (crowd),y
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
lift:   jsr     locate_entity
        bcs     done
        lda     (crowd),y
        sbc     #0              ; less one, as carry is clear
        sta     (crowd),y
        bne     draw_other
draw_tile:
        lda     (tile),y
        ora     #GlyphFloor
        sta     (screen),y
        rts

_slotRestore:
        tax
        jsr     locate
        bcs     done
        lda     (crowd),y
        beq     draw_tile
draw_other:
        stx     scratch
        ldy     #Slots - 1
@look:  lda     _slotX,x
@next:  cmp     _slotX,y
        beq     @column
        dey
        bne     @next
        rts
@column:
        lda     _slotY,x
        cmp     _slotY,y
        bne     @no
        cpy     scratch
        beq     @no
        lda     _slotGlyph,y
        beq     @no
        ldy     _slotX,x
        sta     (screen),y
        rts
@no:    dey
        bne     @look
        rts

_probe: ldx     #SlotProbe
        jsr     locate
        ldx     #0
        lda     #TileWall
        bcs     @done
        lda     (crowd),y
        beq     :+
        lda     #$80
:       ora     (tile),y
@done:  rts

_setProbedTile:
        sta     record
        ldx     #SlotProbe
        jsr     locate
        bcs     done
; Gives the located cell the tile in `record`.
set_tile:
        lda     record
        sta     (tile),y
        lda     (crowd),y
        beq     draw_tile
        rts

_applyTerrain:
        sec
        sbc     #3
        bcc     @done
        sta     terrain_left
        ldx     #SlotProbe
        ldy     _recordAt
        sty     terrain_at
        lda     _incoming,y
        sta     _slotX,x
        lda     _incoming+1,y
        sta     _slotY,x
        jsr     locate
        bcs     @done
@run:   ldx     terrain_at
        inc     terrain_at
        lda     _incoming+2,x
        and     #$1F
        sta     run
        lda     _incoming+2,x
        .repeat 5
        lsr
        .endrepeat
        cmp     #TileCount
        bne     :+
        lda     #0              ; a tile that we do not know is floor
:       sta     record
@cell:  lda     record
        cmp     #TileUnchanged
        beq     :+
        jsr     set_tile
:       iny
        cpy     view_width
        bcc     :+
        ldx     #SlotProbe
        inc     _slotY,x
        lda     #0
        sta     _slotX,x
        jsr     locate
        bcs     @done
:       dec     run
        bpl     @cell
        lda     terrain_left
        beq     @done
        dec     terrain_left
        jmp     @run
@done:  rts

; Gives the next byte of the update. Past its end, `_recordAt` stays put. Keeps X.
fetch:  ldy     _recordAt
        cpy     _recordsEnd
        bcs     :+
        inc     _recordAt
:       lda     _incoming,y
        rts

; Moves the cursor on by A and past that slot, which it gives in X. Carry is set if we have no such slot.
advance:
        clc
        adc     _slotCursor
        bcs     :+
        tax
        cpx     #Slots
        bcs     :+
        adc     #1
        sta     _slotCursor
        rts
:       lda     #Slots
        sta     _slotCursor
        rts

_applyShortRecords:
@next:  ldy     _recordAt
        cpy     _recordsEnd
        bcs     @done
        lda     _incoming,y
        sta     record
        bmi     @not_step
        inc     _recordAt
        lsr
        lsr
        jsr     advance
        bcs     @next
        jsr     lift
        lda     record
        and     #3
        tay
        lda     step_x,y
        clc
        adc     _slotX,x
        sta     _slotX,x
        lda     step_y,y
@move_y:
        clc
        adc     _slotY,x
        sta     _slotY,x
        jsr     place
        jmp     @next
@done:  rts

@not_step:
        cmp     #$C0
        bcc     @done           ; a long record
        inc     _recordAt
        cmp     #$E0
        bcs     @not_hop
        jsr     fetch
        sta     run
        lda     record
        and     #$1F
        jsr     advance
        bcs     @next
        jsr     lift
        lda     run
        .repeat 4
        lsr
        .endrepeat
        clc
        adc     _slotX,x
        sec
        sbc     #8
        sta     _slotX,x
        lda     run
        and     #$0F
        sec
        sbc     #8
        jmp     @move_y

@not_hop:
        cmp     #$E8
        bcs     :+
        jsr     apply_entity
        jmp     @next
:       cmp     #$F0
        bne     :+
        lda     #31
        jsr     advance
        jmp     @next
:       lda     _recordsEnd     ; no way to know this record's length
        sta     _recordAt
        rts

apply_entity:
        jsr     fetch
        tax
        cpx     #Slots
        bcc     :+
        ldx     #SlotProbe      ; somewhere harmless to read the fields into
        bne     @fields
:       jsr     lift
@fields:
        lda     record
        and     #7
        sta     record
        bne     :+
        sta     _slotGlyph,x
:       lsr     record
        bcc     :+
        jsr     fetch
        sta     _slotX,x
        jsr     fetch
        sta     _slotY,x
:       lsr     record
        bcc     :+
        jsr     fetch
        jsr     glyph_of_look
        sta     _slotGlyph,x
:       lsr     record
        bcc     :+
        jsr     fetch
        sta     _slotHealth,x
:       cpx     #Slots
        bcs     :+
        jmp     place
:       rts

glyph_of_look:
        sta     run
        and     #$3F
        cmp     #FigureCount
        bcc     :+
        lda     run             ; the first three figures are those of the three kinds
        asl
        rol
        rol
        and     #3
:       clc
        adc     #GlyphPlayer
        bit     run
        bpl     :+
        ora     #$80
:       rts
