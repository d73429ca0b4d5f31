; Players and missiles over rows that scroll finely both ways. An interrupt after each row takes the next
; priority, so that all of GTIA's ways of overlapping are on the screen. The stick chooses offsets and sizes.

        .include "atari.inc"
        .export start

passes  = $0604                 ; of a loop, in ten frames
patterns = $4000                ; eight pages: the font, the screen, the missiles and the players
screen  = patterns + $100
Rows    = 12

        .code
start:  ldx     #0
@fill:  txa
        .repeat 8, page
        asl
        adc     #31 * page + 11
        eor     #$5A
        sta     patterns + page * $100,x
        .endrepeat
        inx
        bne     @fill
        jsr     await_frame
        lda     #>patterns
        sta     CHBAS
        sta     PMBASE
        lda     #<list
        sta     SDLSTL
        lda     #>list
        sta     SDLSTH
        lda     #<on_row
        sta     VDSLST
        lda     #>on_row
        sta     VDSLST+1
        ldx     #7
:       lda     places,x
        sta     HPOSP0,x
        lda     colours,x
        sta     PCOLR0,x
        dex
        bpl     :-
        lda     #$3E
        sta     SDMCTL
        lda     #3
        sta     GRACTL
        jsr     await_frame
        lda     #$C0
        sta     NMIEN

        inc     CRITIC
        jsr     await_frame
        clc
        adc     #11
@pass:  inc     passes
        bne     :+
        inc     passes+1
:       cmp     RTCLOK+2
        bne     @pass
        dec     CRITIC

@frame: jsr     await_frame
        lda     PORTA
        and     #$0F
        sta     HSCROL
        sta     SIZEP0
        sta     SIZEM
        lsr
        sta     VSCROL
        sta     SIZEP1
        sta     SIZEP3
        lda     #3
        sta     SIZEP2
        jmp     @frame

await_frame:
        lda     RTCLOK+2
:       cmp     RTCLOK+2
        beq     :-
        rts

on_row: pha
        txa
        pha
        ldx     row
        lda     priorities,x
        sta     WSYNC
        sta     PRIOR
        inx
        cpx     #Rows
        bne     :+
        ldx     #0
:       stx     row
        pla
        tax
        pla
        rti

        .data
row:    .byte   0
places: .byte   70, 74, 76, 82, 72, 90, 120, 204
colours: .byte  $14, $28, $42, $86, $3A, $5C, $92, $C4
priorities:
        .byte   $01, $02, $04, $08, $00, $11, $14, $21, $24, $32, $01, $01

; Each change of priority has blank lines to itself, on which only the objects show.
.macro  band    mode, scrolls
        .byte   $80, $00
        .if     scrolls
        .byte   $70 | mode, <screen, >screen, $30 | mode, $10 | mode
        .else
        .byte   $40 | mode, <screen, >screen
        .endif
.endmacro

list:   .byte   $70, $70
        band    5, 1
        band    4, 1
        band    4, 0
        band    4, 0
        band    4, 0
        band    4, 0
        band    4, 0
        band    4, 0
        band    4, 0
        band    4, 0
        band    2, 1
        band    6, 1
        .byte   $41, <list, >list
