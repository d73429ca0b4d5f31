; See records.h, and docs/stream-protocol.md for the bytes.

        .include "constants.inc"
        .import _incoming, _slotX, _slotY, _slotGlyph, _slotLook, _slotHealth, _slotDrawing
        .import _paintTiles, _brushTile, _dressSlot, _playSound
        .export _recordAt, _recordsEnd, _slotCursor, _hostFacing, _applyShortRecords, _applyTerrain, _applyCells

NoDirection     = 4

        .zeropage
record:         .res 1
operand:        .res 1
fields_end:     .res 1

        .bss
_recordAt:      .res 1
_recordsEnd:    .res 1
_slotCursor:    .res 1
_hostFacing:    .res 1

        .rodata
step_x: .byte   0, 0, <-1, 1
step_y: .byte   <-1, 1, 0, 0

        .code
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
        cpx     #HostSlots
        bcs     :+
        adc     #1
        sta     _slotCursor
        rts
:       lda     #HostSlots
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
        txa
        bne     :+
        lda     _hostFacing
        cmp     #NoDirection
        beq     :+
        jsr     turn_self
:       lda     record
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
        jmp     @next
@done:  rts

@not_step:
        cmp     #RecordHop
        bcc     @done           ; a long record
        inc     _recordAt
        cmp     #RecordEntity
        bcc     @hop
        jsr     apply_other
        jmp     @next
@hop:   jsr     fetch
        sta     operand
        lda     record
        and     #$1F
        jsr     advance
        bcs     @next
        lda     operand
        .repeat 4
        lsr
        .endrepeat
        clc
        adc     _slotX,x
        sec
        sbc     #8
        sta     _slotX,x
        lda     operand
        and     #$0F
        sec
        sbc     #8
        jmp     @move_y

apply_other:
        cmp     #RecordSkip
        bcc     apply_entity
        bne     :+
        lda     #31
        jmp     advance
:       cmp     #RecordSound
        bne     :+
        jsr     fetch
        and     #SoundMask
        cmp     #SoundWin + 1
        bcs     return
        jmp     _playSound
:       and     #$FC
        cmp     #RecordTurn
        beq     :+
        lda     _recordsEnd     ; no way to know this record's length
        sta     _recordAt
return: rts
:       jsr     fetch
        bne     return          ; only your own facing is shown
turn_self:
        lda     record
        and     #3
        sta     _hostFacing
        rts

apply_entity:
        jsr     fetch
        tax
        cmp     #HostSlots
        bcc     :+
        ldx     #SlotProbe      ; somewhere harmless to read the fields into
:       lda     record
        and     #$0F
        sta     record
        beq     @anew
        and     #7
        cmp     #7
        bne     @position
@anew:  lda     #0
        sta     _slotGlyph,x
        sta     _slotDrawing,x
        txa
        bne     @position
        lda     #NoDirection
        sta     _hostFacing
@position:
        lsr     record
        bcc     :+
        jsr     fetch
        sta     _slotX,x
        jsr     fetch
        sta     _slotY,x
:       lsr     record
        bcc     :+
        jsr     fetch
        sta     _slotLook,x
        stx     operand
        txa
        jsr     _dressSlot
        ldx     operand
:       lsr     record
        bcc     :+
        jsr     fetch
        sta     _slotHealth,x
:       lsr     record
        bcc     :+
        jsr     fetch
        sta     _slotDrawing,x
:       rts

; Each of the next three gives carry set if the long record has ended.
begin_fields:
        clc
        adc     _recordAt
        sta     fields_end
fetch_position:
        jsr     fetch_field
        sta     _slotX + SlotProbe
        jsr     fetch_field
        sta     _slotY + SlotProbe
        rts
fetch_field:
        ldy     _recordAt
        cpy     fields_end
        bcs     :+
        inc     _recordAt
        lda     _incoming,y
:       rts

_applyTerrain:
        jsr     begin_fields
@run:   jsr     fetch_field
        bcs     @done
        sta     record
        .repeat 5
        lsr
        .endrepeat
        cmp     #TileFollows
        bcc     @paint
        beq     :+
        lda     #KeepTiles
        bne     @paint
:       jsr     fetch_field
        bcs     @done
@paint: sta     _brushTile
        lda     record
        and     #$1F
        clc
        adc     #1
        jsr     _paintTiles
        jmp     @run
@done:  rts

_applyCells:
        jsr     begin_fields
@cell:  jsr     fetch_field
        bcs     @done
        sta     _brushTile
        lda     #1
        jsr     _paintTiles
        jsr     fetch_position
        bcc     @cell
@done:  rts
