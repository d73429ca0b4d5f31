; Interrupt dispatch and the vertical blank. They take as long as the XL's OS, which is slower than
; AltirraOS: 43 cycles to VSERIN, 111 to VSEROR, and 200 with IRQs masked in each vertical blank.

; Goes through the vector if this POKEY interrupt is pending, having acknowledged it.
.macro  dispatch mask, vector
        .local  not_pending
        lda     IRQST
        and     #mask
        bne     not_pending
        lda     #<~mask
        sta     IRQEN
        lda     POKMSK
        sta     IRQEN
        jmp     (vector)
not_pending:
.endmacro

irq:    cld
        jmp     (VIMIRQ)

dispatch_irq:
        pha
        dispatch $20, VSERIN
        waste   59
        dispatch $10, VSEROR
        lda     IRQST
        eor     #$FF
        and     POKMSK
        and     #$08
        beq     :+
        jmp     (VSEROC)
:       dispatch $40, VKEYBD
        dispatch $80, BRKKY
        bit     PACTL
        bpl     :+
        lda     PORTA
        jmp     (VPRCED)
:       txa
        pha
        tsx
        lda     $103,x
        and     #$10
        cmp     #$10
        pla
        tax
        bcc     leave_irq
        jmp     (VBREAK)

reached_brk:
        service ReachedBrk

break_pressed:
        lda     #0
        sta     BRKKEY
        sta     ATRACT
leave_irq:
        pla
return_from_interrupt:
        rti

; The same key counts again only once KEYDEL has run out, which is the second stage's job.
key_pressed:
        lda     KBCODE
        cmp     CH1
        bne     :+
        lda     KEYDEL
        bne     @bounce
:       lda     KBCODE
        and     #$3F
        cmp     #$11
        bne     :+
        lda     KBCODE
        sta     HELPFG
        bne     @bounce
:       lda     KBCODE
        sta     CH
        sta     CH1
        lda     #3
        sta     KEYDEL
        lda     #0
        sta     ATRACT
@bounce:
        lda     KRPDEL
        sta     SRTIMR
        pla
        rti

nmi:    bit     NMIST
        bpl     :+
        jmp     (VDSLST)
:       cld
        pha
        txa
        pha
        tya
        pha
        sta     NMIRES
        jmp     (VVBLKI)

vertical_blank:
        inc     RTCLOK+2
        bne     :+
        inc     ATRACT
        inc     RTCLOK+1
        bne     :+
        inc     RTCLOK
        ; After nine minutes with no key, the colours cycle.
:       lda     #$FE
        ldx     #0
        ldy     ATRACT
        bpl     :+
        sta     ATRACT
        ldx     RTCLOK+1
        lda     #$F6
:       sta     DRKMSK
        stx     COLRSH
        lda     COLOR1
        eor     COLRSH
        and     DRKMSK
        sta     COLPF1
        ldx     #0
        jsr     count_down
        bne     :+
        jsr     call_timer1
:       waste   62
        lda     CRITIC
        bne     exit_vertical_blank
        tsx
        lda     $104,x          ; the interrupted code's flags
        and     #$04
        beq     second_stage
exit_vertical_blank:
        pla
        tay
        pla
        tax
        pla
        rti

second_stage:
        waste   12
        cli
        lda     SDLSTH
        sta     DLISTH
        lda     SDLSTL
        sta     DLISTL
        lda     SDMCTL
        sta     DMACTL
        lda     GPRIOR
        sta     PRIOR
        lda     CHBAS
        sta     CHBASE
        lda     CHACT
        sta     CHACTL
        ldx     #8
        stx     CONSOL
:       lda     PCOLR0,x
        eor     COLRSH
        and     DRKMSK
        sta     COLPM0,x
        dex
        bpl     :-
        jsr     run_timers
        jsr     repeat_key
        jsr     read_controllers
        jmp     (VVBLKD)

run_timers:
        ldx     #2
        jsr     count_down
        bne     :+
        jsr     call_timer2
:       ldx     #4
@next:  jsr     count_down
        bne     :+
        sta     CDTMF3-4,x
:       inx
        inx
        cpx     #10
        bne     @next
        rts

call_timer1:
        jmp     (CDTMA1)
call_timer2:
        jmp     (CDTMA2)

; Counts the timer at CDTMV1+X down. Gives A = 0 if it has just run out.
count_down:
        lda     CDTMV1,x
        bne     :+
        lda     CDTMV1+1,x
        beq     @stopped
        dec     CDTMV1+1,x
:       dec     CDTMV1,x
        lda     CDTMV1,x
        ora     CDTMV1+1,x
        rts
@stopped:
        lda     #$FF
        rts

repeat_key:
        lda     SKSTAT
        and     #$04
        beq     @held
        lda     #0
        sta     SRTIMR
        lda     KEYDEL
        beq     @done
        dec     KEYDEL
        rts
@held:  lda     SRTIMR
        beq     @done
        dec     SRTIMR
        bne     @done
        lda     KEYREP
        sta     SRTIMR
        lda     KBCODE
        sta     CH
@done:  rts

read_controllers:
        lda     PORTA
        and     #$0F
        sta     STICK0
        sta     STICK2
        lda     #$0F
        sta     STICK1
        sta     STICK3
        lda     TRIG0
        sta     STRIG0
        sta     STRIG2
        lda     TRIG1
        sta     STRIG1
        sta     STRIG3
        ldx     #7
:       lda     POT0,x
        sta     PADDL0,x
        lda     #1
        sta     PTRIG0,x
        dex
        bpl     :-
        rts

; A = 1 to 5 for a timer, 6 for VVBLKI, 7 for VVBLKD. X = high byte, Y = low byte.
set_vertical_blank:
        asl
        sta     INTEMP
        txa
        ; The vertical blank begins when VCOUNT reaches 124, and must not find half of the new value.
:       ldx     VCOUNT
        cpx     #123
        beq     :-
        cpx     #124
        beq     :-
        ldx     INTEMP
        sta     CDTMV1-1,x
        tya
        sta     CDTMV1-2,x
        rts
