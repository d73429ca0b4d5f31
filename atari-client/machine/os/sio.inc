; SIOV, driven by POKEY's interrupts as on a real Atari. So it needs IRQs and the OS's own three serial
; vectors, and waits for ever without them.

StandardDivisor = 40
AckFrames       = 2

sio:    tsx
        stx     STACKP
        lda     #1
        sta     CRITIC
        sta     DRETRY
        store_word CDTMA1, timed_out
@attempt:
        lda     #13
        sta     CRETRY
@command:
        jsr     send_command
        bmi     @refused
        bit     DSTATS
        bpl     @accepted
        jsr     use_callers_buffer
        ldx     #3              ; at least a millisecond after the ACK
        jsr     pause
        jsr     send_frame
        jsr     await_ack
        bpl     @accepted
@refused:
        dec     CRETRY
        bpl     @command
        bmi     @failed
@accepted:
        jsr     await_completion
        bpl     finish_sio
@failed:
        dec     DRETRY
        bpl     @attempt
finish_sio:
        sty     STATUS
        sty     DSTATS
        ldx     #0
        txa
        jsr     set_timeout
        lda     #0
        jsr     enable_serial_irqs
        lda     #$3C
        sta     PBCTL
        lda     #0
        sta     AUDC1
        sta     AUDC2
        sta     AUDC3
        sta     AUDC4
        sta     CRITIC
        ldy     STATUS
        rts

send_command:
        clc
        lda     DDEVIC
        adc     DUNIT
        sec
        sbc     #1
        sta     CDEVIC
        lda     DCOMND
        sta     CCOMND
        lda     DAUX1
        sta     CAUX1
        lda     DAUX2
        sta     CAUX2
        store_word BUFRLO, CDEVIC
        store_word BFENLO, CDEVIC + 4
        lda     #$34
        sta     PBCTL
        ldx     #2
        jsr     pause
        jsr     send_frame
await_ack:
        ldx     #0
        lda     #AckFrames
        jsr     set_timeout
        jsr     receive_reply
        bmi     @done
        cmp     #'A'
        beq     @done
        ldy     #DNACK
@done:  tya
        rts

; Gives the result in Y and N. A device that reports an error still sends its data frame.
await_completion:
        lda     DTIMLO
        lsr
        lsr
        tax
        lda     DTIMLO
        ror
        ror
        ror
        and     #$C0
        jsr     set_timeout
        jsr     receive_reply
        bmi     @done
        cmp     #'C'
        beq     :+
        cmp     #'A'
        beq     :+
        ldy     #DERROR
:       bit     DSTATS
        bvc     @done
        sty     TSTAT
        jsr     use_callers_buffer
        lda     #0
        jsr     receive
        bmi     @done
        ldy     TSTAT
@done:  tya
        rts

use_callers_buffer:
        clc
        lda     DBUFLO
        sta     BUFRLO
        adc     DBYTLO
        sta     BFENLO
        lda     DBUFHI
        sta     BUFRHI
        adc     DBYTHI
        sta     BFENHI
        rts

; About X times 0.3 ms.
pause:  ldy     #76
:       dey
        bne     :-
        dex
        bne     pause
        rts

; X = high byte and A = low byte of a number of frames.
set_timeout:
        ldy     #0
        sty     CDTMV1+1
        sty     CDTMV1
        iny
        sty     TIMFLG
        stx     CDTMV1+1
        sta     CDTMV1
        rts

timed_out:
        lda     #0
        sta     TIMFLG
        rts

; A = the clock bits for SKCTL. Takes over all four sound channels, as AltirraOS does.
set_up_pokey:
        eor     SSKCTL
        and     #$F8
        eor     SSKCTL
        sta     SSKCTL
        sta     SKCTL
        sta     SKRES
        lda     #$28
        sta     AUDCTL
        lda     #StandardDivisor
        sta     AUDF3
        lda     #0
        sta     AUDF4
        sta     AUDF1
        sta     AUDF2
        lda     #$A0
        sta     AUDC1
        sta     AUDC2
        sta     AUDC3
        ldx     SOUNDR
        beq     :+
        lda     #$A8
:       sta     AUDC4
        rts

; A = the serial interrupts to have on. The others go off.
enable_serial_irqs:
        php
        sei
        eor     POKMSK
        and     #$38
        eor     POKMSK
        sta     POKMSK
        sta     IRQEN
        plp
        rts

send_frame:
        lda     #$20
        jsr     set_up_pokey
        lda     #$10
        jsr     enable_serial_irqs
        ldy     #0
        sty     CHKSNT
        sty     XMTDON
        lda     (BUFRLO),y
        sta     CHKSUM
        sta     SEROUT
:       lda     BRKKEY
        beq     aborted
        lda     XMTDON
        beq     :-
        lda     #$10
        jsr     set_up_pokey
        lda     #$20
        jmp     enable_serial_irqs

aborted:
        dec     BRKKEY
        ldx     STACKP
        txs
        ldy     #BRKABT
        jmp     finish_sio

; Gives one bare byte in A, and the result in Y and N.
receive_reply:
        store_word BUFRLO, TEMP
        store_word BFENLO, TEMP + 1
        lda     #$FF
        jsr     receive
        lda     TEMP
        cpy     #0
        rts

; A = 0 if a checksum follows the buffer. Gives the result in Y and N.
receive:
        sta     NOCKSM
        ldy     #0
        sty     CHKSUM
        sty     BUFRFL
        iny
        sty     STATUS
        dey
        sty     RECVDN
        lda     #$3C
        sta     PBCTL
:       lda     BRKKEY
        beq     aborted
        lda     RECVDN
        bne     :+
        lda     TIMFLG
        bne     :-
        dec     RECVDN
        ldy     #TIMOUT
        rts
:       ldy     STATUS
        rts

; Steps on through the buffer. Gives carry set at its end.
next_in_buffer:
        inc     BUFRLO
        bne     :+
        inc     BUFRHI
:       lda     BUFRLO
        cmp     BFENLO
        lda     BUFRHI
        sbc     BFENHI
        rts

add_to_checksum:
        clc
        adc     CHKSUM
        adc     #0
        sta     CHKSUM
        rts

output_ready:
        tya
        pha
        lda     CHKSNT
        bne     @last
        jsr     next_in_buffer
        bcs     @checksum
        ldy     #0
        lda     (BUFRLO),y
        sta     SEROUT
        jsr     add_to_checksum
        jmp     leave_with_y
@checksum:
        lda     CHKSUM
        sta     SEROUT
        dec     CHKSNT
        bne     leave_with_y
@last:  lda     #$08
        jsr     enable_serial_irqs
leave_with_y:
        pla
        tay
        pla
        rti

output_done:
        lda     #$FF
        sta     XMTDON
        lda     #0
        jsr     enable_serial_irqs
        pla
        rti

byte_received:
        tya
        pha
        lda     RECVDN
        beq     :+
        lda     SERIN           ; nobody is waiting for it
        jmp     leave_with_y
:       lda     SKSTAT
        sta     SKRES
        bmi     :+
        ldy     #FRMERR
        sty     STATUS
:       and     #$20
        bne     :+
        ldy     #OVRRUN
        sty     STATUS
:       lda     SERIN
        ldy     BUFRFL
        bne     @checksum
        sta     (BUFRLO),y
        jsr     add_to_checksum
        jsr     next_in_buffer
        bcc     leave_with_y
        dec     BUFRFL
        lda     NOCKSM
        bne     @done
        beq     leave_with_y
@checksum:
        cmp     CHKSUM
        beq     @done
        ldy     #CHKERR
        sty     STATUS
@done:  dec     RECVDN
        jmp     leave_with_y
