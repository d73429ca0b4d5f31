; Takes the interrupts from the OS. No handler masks IRQs for more than a fifth of a byte's time, so the serial
; port cannot overrun whatever the rest of the program does.

        .include "atari.inc"
        .import show_frame, popax
        .importzp ptr1, tmp1, tmp2, tmp3
        .export take_over
        .export _frames, _tenths, _framesPerSecond, _keyCode, _keyIsNew, _takeButtons, _slowTimer, _randomByte
        .export _inbox, _inboxHead, _inboxTail, _serialIsIdle
        .export _serialReset, _serialPut, _serialPutAll, _serialQueued, _serialFinish, _delay, _doze, _isStirred

KeyIrq          = $40
InputIrq        = $20
OutputIrq       = $10
OutputDone      = $08
OurIrqs         = KeyIrq | InputIrq | OutputIrq
BounceFrames    = 2

        .data
_slowTimer:       .byte 0

        .bss
_frames:          .res 1
_tenths:          .res 1
_framesPerSecond: .res 1
frames_per_tenth: .res 1
until_tenth:      .res 1
_keyCode:         .res 1
_keyIsNew:        .res 1
key_settling:     .res 1
buttons_held:     .res 1
buttons_pressed:  .res 1
_inboxHead:       .res 1
_inboxTail:       .res 1
outbox_head:      .res 1
outbox_tail:      .res 1
_serialIsIdle:    .res 1
dozed_frame:      .res 1
dozed_stick:      .res 1
dozed_trigger:    .res 1
dozed_idle:       .res 1
bytes_wanted:     .res 1
stirred_frame:    .res 1
stirred_stick:    .res 1
stirred_trigger:  .res 1
_inbox:           .res 256
outbox:           .res 256

.macro  acknowledge source
        lda     #OurIrqs & ~source
        sta     IRQEN
        lda     #OurIrqs
        sta     IRQEN
.endmacro

        .code
take_over:
        sei
        lda     #0
        sta     NMIEN
        ldx     #7
:       sta     AUDF1,x
        dex
        bpl     :-
        stx     buttons_held    ; one that is down already is no press
        ; A launcher may have left PROCEED or INTERRUPT enabled, which we would never acknowledge, the
        ; motor on, or the stick's port as an output.
        ldx     #$38
        stx     PACTL
        sta     PORTA
        lda     #$3C
        sta     PACTL
        sta     PBCTL
        lda     #<irq
        sta     VIMIRQ
        lda     #>irq
        sta     VIMIRQ+1
        lda     #<vertical_blank
        sta     VVBLKI
        lda     #>vertical_blank
        sta     VVBLKI+1
        ldx     #6
        ldy     #60
        lda     PAL
        and     #$0E
        bne     :+
        dex
        ldy     #50
:       stx     frames_per_tenth
        stx     until_tenth
        sty     _framesPerSecond
        lda     #$28            ; channels 3 and 4 are the serial clock
        sta     AUDCTL
        lda     #8
        sta     CONSOL
        lda     #OurIrqs
        sta     POKMSK
        sta     IRQEN
        lda     #$40
        sta     NMIEN
        cli
        rts

irq:    pha
        txa
        pha
        lda     #InputIrq
        bit     IRQST
        bne     @not_input
        ldx     _inboxHead
        lda     SERIN
        sta     _inbox,x
        acknowledge InputIrq
        inx
        cpx     _inboxTail
        beq     @done           ; full: the frame's CRC will tell
        stx     _inboxHead
@done:  pla
        tax
        pla
        rti

@not_input:
        bvc     @key
        lsr
        bit     IRQST
        bne     @done
        acknowledge OutputIrq
        ldx     outbox_tail
        cpx     outbox_head
        beq     @drained
        lda     outbox,x
        sta     SEROUT
        inc     outbox_tail
        jmp     @done
@drained:
        sta     _serialIsIdle
        jmp     @done

@key:   acknowledge KeyIrq
        lda     KBCODE
        cmp     _keyCode
        bne     :+
        ldx     key_settling
        bne     @done
:       sta     _keyCode
        lda     #BounceFrames
        sta     key_settling
        sta     _keyIsNew
        bne     @done

; The OS has saved the registers. Its own routine would only copy shadows that we do not use.
vertical_blank:
        jsr     show_frame
        inc     _frames
        dec     until_tenth
        bne     :+
        lda     frames_per_tenth
        sta     until_tenth
        inc     _tenths
        bne     :+
        lda     _slowTimer
        beq     :+
        dec     _slowTimer
:       ldx     key_settling
        beq     :+              ; a key may be down whose interrupt is still to come
        dex
        lda     SKSTAT
        and     #$04
        bne     :+
        ldx     #BounceFrames
:       stx     key_settling
        lda     TRIG0
        lsr
        lda     CONSOL
        and     #$07
        bcc     :+
        ora     #$08
:       tay                     ; 1 = up
        ora     buttons_held
        eor     #$0F
        and     #$0F
        ora     buttons_pressed
        sta     buttons_pressed
        tya
        eor     #$0F
        sta     buttons_held
        jmp     XITVBV

_randomByte:
        lda     RANDOM
        ldx     #0
        rts

_takeButtons:
        ldx     #0
        lda     buttons_pressed
        beq     :+
        stx     buttons_pressed
:       rts

_serialReset:
        sei
        sta     AUDF3
        lda     #0
        sta     SKCTL           ; drops a byte that is waiting for a clock
        sta     _inboxHead
        sta     _inboxTail
        sta     outbox_head
        sta     outbox_tail
        lda     #$13
        sta     SKCTL
        sta     SKRES
        sta     _serialIsIdle
        cli
        rts

; POKEY asks for a byte only when it takes one, so the first after a pause must be handed to it.
_serialPut:
        ldx     outbox_head
        sta     outbox,x
        inx
:       cpx     outbox_tail
        beq     :-
        sei
        ldy     _serialIsIdle
        beq     @queue
        sta     SEROUT
        lda     #0
        sta     _serialIsIdle
        cli
        rts
@queue: stx     outbox_head
        cli
        rts

_serialPutAll:
size    = tmp1
sum     = tmp2
index   = tmp3
        sta     size
        jsr     popax
        sta     ptr1
        stx     ptr1+1
        ldy     #0
        sty     sum
@next:  sty     index
        lda     (ptr1),y
        tax
        clc
        adc     sum
        adc     #0
        sta     sum
        txa
        jsr     _serialPut
        ldy     index
        iny
        cpy     size
        bne     @next
        lda     sum
        ldx     #0
        rts

_serialQueued:
        lda     outbox_head
        sec
        sbc     outbox_tail
        ldx     #0
        rts

_serialFinish:
        lda     _frames
        clc
        adc     #10
        tax
@wait:  cpx     _frames
        beq     @done
        lda     _serialIsIdle
        beq     @wait
        lda     IRQST
        and     #OutputDone
        bne     @wait
@done:  rts

_delay: tax
@unit:  lda     VCOUNT
:       cmp     VCOUNT
        beq     :-
        dex
        bne     @unit
        rts

_isStirred:
        ldx     _frames
        ldy     PORTA
        lda     TRIG0
        cmp     stirred_trigger
        bne     @yes
        cpx     stirred_frame
        bne     @yes
        cpy     stirred_stick
        bne     @yes
        lda     _keyIsNew
        ldx     #0
        rts
@yes:   sta     stirred_trigger
        stx     stirred_frame
        sty     stirred_stick
        lda     #1
        ldx     #0
        rts

_doze:  sta     bytes_wanted
@wait:  lda     _frames
        cmp     dozed_frame
        bne     @wake
        lda     TRIG0
        cmp     dozed_trigger
        bne     @wake
        lda     PORTA
        cmp     dozed_stick
        bne     @wake
        lda     _serialIsIdle
        cmp     dozed_idle
        bne     @wake
        lda     _keyIsNew
        bne     @wake
        lda     _inboxHead
        tax
        sec
        sbc     _inboxTail
        beq     @wait
        cmp     bytes_wanted
        bcs     @wake
        dex
        lda     _inbox,x
        bne     @wait
@wake:  lda     _frames
        sta     dozed_frame
        lda     PORTA
        sta     dozed_stick
        lda     TRIG0
        sta     dozed_trigger
        lda     _serialIsIdle
        sta     dozed_idle
        rts
