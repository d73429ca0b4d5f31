; Waits for a test to name one of its routines, and runs it. See probe.h.

        .include "atari.inc"
        .export start

in_pointer  = $80
out_pointer = $82
pointer     = $84

inbox   = $4000                 ; every byte that the stream has brought, for 16 KB
outbox  = $8000

        .code
start:  lda     #1
        sta     ready
@wait:  lda     request+1
        beq     @wait
        jsr     @call
        sta     result
        lda     #0
        sta     request+1
        beq     @wait
@call:  lda     argument
        jmp     (request)

call_sio:
        jsr     SIOV
        tya
        rts

; These two give the time taken, in units of two scan lines. It must be less than a frame.
time_sio:
        jsr     await_top
        jsr     SIOV
        lda     VCOUNT
        rts

time_get_key:
        jsr     await_top
        jsr     get_key
        lda     VCOUNT
        rts

await_top:
        lda     VCOUNT
        beq     await_top
:       lda     VCOUNT
        bne     :-
        rts

point:  ldy     target
        sty     pointer
        ldy     target+1
        sty     pointer+1
        ldy     #0
        rts

store:  jsr     point
        sta     (pointer),y
        rts

fetch:  jsr     point
        lda     (pointer),y
        rts

mask:   sei
        rts

unmask: cli
        rts

get_key:
        lda     KEYBDV+5
        pha
        lda     KEYBDV+4
        pha
        rts

; Keeps the processor working for A frames.
work:   clc
        adc     RTCLOK+2
:       inc     scratch
        cmp     RTCLOK+2
        bne     :-
        rts

hook_proceed:
        lda     #<on_proceed
        sta     VPRCED
        lda     #>on_proceed
        sta     VPRCED+1
        lda     PORTA
        lda     PACTL
        ora     #1
        sta     PACTL
        rts

on_proceed:
        inc     proceeds
return_from_irq:
        pla
        rti

; A = AUDF3. The set-up for NetStream, with SKCTL from `stream_skctl`.
start_stream:
        sei
        sta     AUDF3
        ldx     #3
:       lda     VSERIN,x
        sta     os_vectors,x
        lda     own_vectors,x
        sta     VSERIN,x
        dex
        bpl     :-
        lda     #$28
        sta     AUDCTL
        lda     #0
        sta     AUDF4
        sta     in_pointer
        lda     #>inbox
        sta     in_pointer+1
        lda     stream_skctl
        sta     SSKCTL
        sta     SKCTL
        sta     SKRES
        lda     POKMSK
        ora     #$30
        sta     POKMSK
        sta     IRQEN
        lda     #$34
        sta     PACTL
        cli
        rts

restore_vectors:
        sei
        lda     POKMSK
        and     #$C7
        sta     POKMSK
        sta     IRQEN
        ldx     #3
:       lda     os_vectors,x
        sta     VSERIN,x
        dex
        bpl     :-
        cli
        rts

; Sends the outbox up to `out_end`, by interrupt.
send:   lda     #<outbox
        sta     out_pointer
        lda     #>outbox
        sta     out_pointer+1
        sei
        jsr     send_next
        cli
        rts

send_next:
        lda     out_pointer
        cmp     out_end
        lda     out_pointer+1
        sbc     out_end+1
        bcs     :+
        ldy     #0
        lda     (out_pointer),y
        sta     SEROUT
        inc     out_pointer
        bne     :+
        inc     out_pointer+1
:       rts

; Writes three bytes to SEROUT without waiting for the second to be taken.
send_hastily:
        lda     #1
        sta     SEROUT
        sta     WSYNC
        sta     WSYNC
        lda     #2
        sta     SEROUT
        lda     #3
        sta     SEROUT
        rts

on_output:
        tya
        pha
        jsr     send_next
        jmp     leave

on_input:
        tya
        pha
        ldy     #0
        lda     SERIN
        sta     (in_pointer),y
        inc     in_pointer
        bne     leave
        inc     in_pointer+1
        bpl     leave
        lda     #>inbox
        sta     in_pointer+1
leave:  pla
        tay
        pla
        rti

own_vectors:
        .word   on_input, on_output

        .data
ready:          .byte   0
request:        .word   0
argument:       .byte   0
target:         .word   0
result:         .byte   0
scratch:        .byte   0
proceeds:       .byte   0
stream_skctl:   .byte   $13
out_end:        .word   outbox
os_vectors:     .res    4
