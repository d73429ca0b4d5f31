; Opens a NetStream to 127.0.0.1:6809 at 19200 baud, and sends back and shows every byte. Between bytes it
; keeps the processor busy.

        .include "atari.inc"
        .export start

head    = $80
tail    = $81
idle    = $82
ring    = $0600

        .code
start:  ldx     #11
:       lda     request,x
        sta     DDEVIC,x
        dex
        bpl     :-
        jsr     SIOV
        sei
        ldx     #3
:       lda     vectors,x
        sta     VSERIN,x
        dex
        bpl     :-
        stx     idle
        inx
        stx     head
        stx     tail
        lda     #39
        sta     AUDF3
        lda     #$13
        sta     SKCTL
        lda     #$F0
        sta     POKMSK
        sta     IRQEN
        lda     #$34
        sta     PACTL
        cli
@show:  lda     ring,y
        sta     (SAVMSC),y
        iny
        jmp     @show

on_input:
        txa
        pha
        ldx     head
        lda     SERIN
        sta     ring,x
        inc     head
        bit     idle
        bmi     send
        bpl     leave

on_output:
        txa
        pha
send:   lda     #$FF
        ldx     tail
        cpx     head
        beq     :+
        lda     ring,x
        sta     SEROUT
        inc     tail
        lda     #0
:       sta     idle
leave:  pla
        tax
        pla
        rti

vectors:
        .word   on_input, on_output
request:
        .byte   $70, 1, $F0, $80, <server, >server, 15, 0, 64, 0, >6809, <6809
server: .byte   "127.0.0.1", 0, $07, 39
        .res    64 - (* - server), 0
