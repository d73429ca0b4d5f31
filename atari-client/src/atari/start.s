; The executable's wrapping, and the way into C at power-on and after RESET.

        .include "atari.inc"
        .import _main, take_over, zerobss, __MAIN_START__, __MAIN_SIZE__, __STACKSIZE__, __BSS_RUN__
        .importzp sp
        .export __STARTUP__: absolute = 1

        .segment "HEADER"
        .word   $FFFF, __MAIN_START__, __BSS_RUN__ - 1

        .segment "TRAILER"
        .word   RUNAD, RUNAD + 1, start

stack_top = __MAIN_START__ + __MAIN_SIZE__ + __STACKSIZE__

        .code
start:  cld
        ldx     #$FF
        txs
        ; RESET comes back here, with the DATA segment as it was left.
        lda     #<start
        sta     DOSINI
        lda     #>start
        sta     DOSINI+1
        lda     #1
        sta     BOOTQ
        lda     #0
        sta     COLDST
        ; BASIC would hide the top 8 KB. On a 400 or 800 this port is only an input.
        lda     PORTB
        ora     #$02
        sta     PORTB
        lda     #<stack_top
        sta     sp
        lda     #>stack_top
        sta     sp+1
        jsr     zerobss
        jsr     take_over
        jmp     _main
