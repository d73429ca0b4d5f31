; See frame.h.

        .import _inbox, _inboxHead, _inboxTail
        .export _frameReceive, _frameReset, _frameSeal, _incoming, _sealed, _outgoing

Polynomial      = $1021
Residue         = $1D0F
BytesAtOnce     = 32

        .zeropage
crc_in:         .res 2
crc_out:        .res 2
size:           .res 1
left_in_block:  .res 1
zero_follows:   .res 1
too_long:       .res 1
distance:       .res 1

        .bss
_incoming:      .res 256
_sealed:        .res 2
_outgoing:      .res 64

; Adds A to a CRC. Changes A and X.
.macro  add_to crc
        eor     crc+1
        tax
        lda     crc
        eor     crc_high,x
        sta     crc+1
        lda     crc_low,x
        sta     crc
.endmacro

.macro  crc_table shift
        .local  value
        .repeat 256, index
        value   .set index << 8
        .repeat 8
        value   .set ((value << 1) ^ ((value >> 15) * Polynomial)) & $FFFF
        .endrepeat
        .byte   <(value >> shift)
        .endrepeat
.endmacro

        .rodata
crc_low:
        crc_table 0
crc_high:
        crc_table 8

        .code
_frameReceive:
        ldy     size
@next:  ldx     _inboxTail
        cpx     _inboxHead
        beq     @nothing
        lda     _inbox,x
        inc     _inboxTail
        tax
        beq     @end
        ldx     left_in_block
        beq     @block
        dec     left_in_block
@store: sta     _incoming,y
        add_to  crc_in
        iny
        tya
        and     #BytesAtOnce - 1
        bne     @next
        tya
        bne     @nothing
        lda     #1
        sta     too_long
        bne     @next

@block: tax
        dex
        stx     left_in_block
        ldx     zero_follows
        eor     #$FF
        sta     zero_follows
        txa
        beq     @next
        lda     #0
        beq     @store

@nothing:
        sty     size
        lda     #0
        tax
        rts

@end:   lda     crc_in
        eor     #<Residue
        bne     @bad
        lda     crc_in+1
        eor     #>Residue
        ora     left_in_block
        ora     too_long
        bne     @bad
        cpy     #3
        bcc     @bad
        jsr     _frameReset
        tax
        dey
        dey
        tya
        rts
@bad:   jsr     _frameReset
        tay
        beq     @next

; Gives A = 0 and keeps Y.
_frameReset:
        lda     #$FF
        sta     crc_in
        sta     crc_in+1
        lda     #0
        sta     size
        sta     left_in_block
        sta     zero_follows
        sta     too_long
        rts

_frameSeal:
        sta     distance
        ldy     #$FF
        sty     crc_out
        sty     crc_out+1
        iny
:       lda     _outgoing,y
        add_to  crc_out
        iny
        cpy     distance
        bne     :-
        eor     #$FF
        sta     _outgoing+1,y
        lda     crc_out+1
        eor     #$FF
        sta     _outgoing,y
        lda     #0
        sta     _outgoing+2,y
        sta     _sealed+1
        sta     distance
        tya
        clc
        adc     #5
        pha
        ; Backwards from the CRC, each zero becomes the distance to the next. So does the one before the payload.
        iny
        iny
        iny
@back:  inc     distance
        lda     _sealed,y
        bne     :+
        ldx     distance
        sta     distance
        txa
        sta     _sealed,y
:       dey
        bne     @back
        pla
        ldx     #0
        rts
