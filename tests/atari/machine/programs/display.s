; One row of each character mode, with blank lines, a jump, a second screen address and two display list
; interrupts. It also leaves what it measures of ANTIC's timing in `measured`.

        .include "atari.inc"
        .export start

measured = $0600
dli_lines = measured            ; VCOUNT in each of the two interrupts
last_line = measured + 2        ; the highest VCOUNT
finished = measured + 3
passes  = measured + 4          ; of a loop, in ten frames

font    = $3000

.macro  row text, columns
        .local  first
first:
        .repeat .strlen(text), index
        .byte   .strat(text, index) - $20 * (.strat(text, index) < $60)
        .endrepeat
        .res    columns - (* - first), 0
.endmacro

        .code
start:  ldx     #0
@glyph: txa                     ; a font of patterns that any Atari draws alike
        sta     font,x
        eor     #$5A
        sta     font+$100,x
        eor     #$C3
        sta     font+$200,x
        eor     #$0F
        sta     font+$300,x
        inx
        bne     @glyph
        jsr     await_frame
        lda     #>font
        sta     CHBAS
        lda     #<list
        sta     SDLSTL
        lda     #>list
        sta     SDLSTH
        lda     #<on_line
        sta     VDSLST
        lda     #>on_line
        sta     VDSLST+1
        jsr     await_frame
        lda     #$C0
        sta     NMIEN
        jsr     await_frame

:       lda     VCOUNT
        beq     :+
        sta     last_line
        bne     :-

        ; With the second stage off, little of a frame belongs to the OS.
:       inc     CRITIC
        jsr     await_frame
        clc
        adc     #11
@pass:  inc     passes
        bne     :+
        inc     passes+1
:       cmp     RTCLOK+2
        bne     @pass
        dec     CRITIC
        inc     finished
:       jmp     :-

await_frame:
        lda     RTCLOK+2
:       cmp     RTCLOK+2
        beq     :-
        rts

on_line:
        pha
        lda     VCOUNT
        cmp     #30
        bcs     @second
        sta     dli_lines
        lda     #$34
        bne     @colour
@second:
        sta     dli_lines+1
        lda     #$C6
@colour:
        sta     WSYNC
        sta     COLBK
        pla
        rti

        .data
list:   .byte   $70, $70, $70
        .byte   $42, <upper, >upper
        .byte   $83
        .byte   $30
        .byte   $04, $05
        .byte   $01, <rest, >rest
        .byte   $0F             ; never reached
rest:   .byte   $C6, <lower, >lower
        .byte   $07
        .byte   $41, <list, >list

upper:  row     "Mode two", 39
        .byte   $A1
        row     "Mode three: jumpy", 40
        row     "Mode four", 39
        .byte   $A1
        row     "Mode five", 40
        row     "Not shown", 40
lower:  row     "MODE SIX", 17
        .byte   $61, $A1, $E1
        row     "MODE SEVEN", 20
