; Power-on, RESET and loading the program.

PoweredUp = $5C

reset:  lda     PUPBT1
        cmp     #PoweredUp
        bne     cold_start
warm_start:
        sei
        lda     COLDST
        bne     cold_start
        ldx     #$FF
        txs
        stx     WARMST
        jsr     initialise
        lda     BOOTQ
        and     #2
        beq     :+
        jsr     call_casini
:       lda     BOOTQ
        and     #1
        beq     :+
        jsr     call_dosini
        ; With no DOS to return to, a FujiNet boots the mounted program again.
:       lda     DOSVEC+1
        cmp     #>program_ended
        beq     cold_start
        jmp     (DOSVEC)

cold_start:
        sei
        lda     #0
        sta     NMIEN
        sta     DMACTL
        service ClearMemory
        ldx     #$FF
        txs
        lda     #PoweredUp
        sta     PUPBT1
        store_word DOSVEC, program_ended
        store_word DOSINI, return
        store_word CASINI, return
        jsr     initialise
load:   service LoadSegments
        bcc     :+
        jsr     call_initad
        jmp     load
:       jsr     call_runad
program_ended:
        service ProgramEnded

call_casini:
        jmp     (CASINI)
call_dosini:
        jmp     (DOSINI)
call_initad:
        jmp     (INITAD)
call_runad:
        jmp     (RUNAD)

initialise:
        cld
        jsr     clear_chips
        jsr     clear_variables
        jsr     set_variables
        jsr     open_screen
        lda     #3
        sta     SKCTL
        lda     POKMSK
        sta     IRQEN
        lda     #$40
        sta     NMIEN
        cli
        lda     RTCLOK+2
:       cmp     RTCLOK+2
        beq     :-
        rts

clear_chips:
        lda     #0
        ldx     #$0F
:       sta     DMACTL,x
        sta     AUDF1,x
        sta     HPOSP0,x
        sta     HPOSP0+$10,x
        dex
        bpl     :-
        ldy     #$3C
        sty     PBCTL
        stx     PORTB
        lda     #$38
        sta     PBCTL
        sta     PACTL
        stx     PORTB           ; all outputs
        inx
        stx     PORTA           ; all inputs
        sty     PBCTL
        sty     PACTL
        rts

clear_variables:
        lda     #0
        ldx     #$10
:       sta     0,x
        inx
        bpl     :-
        tax
:       sta     $200,x
        sta     $2ED,x
        inx
        bne     :-
        rts

set_variables:
        ldx     #vectors_end - vectors - 1
:       lda     vectors,x
        sta     VDSLST,x
        dex
        bpl     :-
        ldy     #0
:       lda     defaults,y
        sta     ADRESS
        lda     defaults+1,y
        sta     ADRESS+1
        lda     defaults+2,y
        ldx     #0
        sta     (ADRESS,x)
        iny
        iny
        iny
        cpy     #defaults_end - defaults
        bne     :-
        ldx     #$70
        lda     #$FF
:       sta     ICHID,x         ; channels 1 to 7 are closed
        txa
        sec
        sbc     #$10
        tax
        lda     #$FF
        cpx     #0
        bne     :-
        lda     PAL
        and     #$0E
        bne     :+
        inc     PALNTS
        lda     #40
        sta     KRPDEL
        dec     KEYREP
:       rts

vectors:
        .word   return_from_interrupt                           ; VDSLST
        .word   leave_irq, leave_irq, reached_brk, key_pressed  ; VPRCED, VINTER, VBREAK, VKEYBD
        .word   byte_received, output_ready, output_done        ; VSERIN, VSEROR, VSEROC
        .word   leave_irq, leave_irq, leave_irq, dispatch_irq   ; VTIMR1, VTIMR2, VTIMR4, VIMIRQ
        .word   0, 0, 0, 0, 0                                   ; CDTMV1 to CDTMV5
        .word   vertical_blank, exit_vertical_blank             ; VVBLKI, VVBLKD
        .word   return, return                                  ; CDTMA1, CDTMA2
vectors_end:

.macro  default target, value
        .word   target
        .byte   value
.endmacro
.macro  default_word target, value
        default target, <(value)
        default target+1, >(value)
.endmacro

defaults:
        default POKMSK, $C0
        default BRKKEY, $FF
        default SOUNDR, 3
        default SSKCTL, 3
        default LMARGN, 2
        default RMARGN, 39
        default RAMTOP, $C0
        default RAMSIZ, $C0
        default SDMCTL, $22
        default SHFLOK, $40
        default BOTSCR, 24
        default COLOR0, $28
        default COLOR1, $CA
        default COLOR2, $94
        default COLOR3, $46
        default KRPDEL, 48
        default KEYREP, 6
        default CHACT, 2
        default CHBAS, >Font
        default CH, $FF
        default CH1, $FF
        default BASICF, 1
        default PUPBT1, PoweredUp
        default ICAX1, 12
        default_word ICPTL, editor_put - 1
        default_word BRKKY, break_pressed
        default_word KEYDEF, KeyTable
        default_word MEMLO, $0700
        default_word MEMTOP, DisplayList - 1
defaults_end:
