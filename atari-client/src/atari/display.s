; See display.h.

        .include "atari.inc"
        .import field, popa, _frames
        .importzp ptr1
        .export _showRow, _displayStart, _clearPage, _atRow, _column, _ink, _putCode, _putChar, _putText, _padTo
        .export _fieldFont, _textBlue, _fieldBlue, _showField, _coverField

Columns = 40
Rows    = 24
RowText = $42
RowWide = $46
RowField = $C4
FieldRows = 20
BlankAndInterrupt = $80
; Between the two halves of the playfield, in VCOUNT's units.
MidScreen = 60

        .segment "PAGES"
page:   .res    $400

        .segment "FONT"
fonts:  .include "charset.inc"
text_font = fonts
_fieldFont = fonts + $400

; Every row names its own address, so that panels can cover the playfield while it goes on changing.
; It follows the character sets, and so cannot cross a 1 KB boundary. A serial interrupt can swallow one
; of the display list's, so each edge of the playfield has two, and either will do.
display_list:
        .byte   $70, $70, $50
        .repeat Rows, row
        .if     row = 1 || row = 21
        .byte   BlankAndInterrupt, BlankAndInterrupt
        .endif
.ident(.sprintf("entry%d", row)):
        .byte   RowText
        .word   page + row * Columns
        .endrepeat
        .byte   $41
        .word   display_list

        .rodata
entries:
        .repeat Rows, row
        .byte   .ident(.sprintf("entry%d", row)) - display_list
        .endrepeat
row_low:
        .repeat Rows, row
        .byte   <(row * Columns)
        .endrepeat
row_high:
        .repeat Rows, row
        .byte   >(row * Columns)
        .endrepeat

        .zeropage
cursor: .res    2

        .bss
_column: .res   1
_ink:   .res    1
_textBlue: .res 1
_fieldBlue: .res 1
shows_field: .res 1

        .code
change_zone:
        pha
        lda     VCOUNT
        cmp     #MidScreen
        bcs     @below
        lda     shows_field
        beq     @below
        lda     #>_fieldFont
        sta     CHBASE
        lda     _fieldBlue
        sta     COLPF2
        pla
        rti
@below: lda     #>text_font
        sta     CHBASE
        lda     _textBlue
        sta     COLPF2
        pla
        rti

_displayStart:
        jsr     _clearPage
        lda     _frames
:       cmp     _frames
        beq     :-
        lda     #<display_list
        sta     DLISTL
        sta     SDLSTL
        lda     #>display_list
        sta     DLISTH
        sta     SDLSTH
        lda     #>text_font
        sta     CHBASE
        sta     CHBAS
        lda     #2
        sta     CHACTL
        lda     #$22
        sta     DMACTL
        lda     #<change_zone
        sta     VDSLST
        lda     #>change_zone
        sta     VDSLST+1
        lda     #$C0
        sta     NMIEN
        rts

_showField:
        lda     #RowField
        sta     shows_field
        bne     show_middle
_coverField:
        lda     #0
        ldx     #FieldRows * Columns / 4
:       .repeat 4, quarter
        sta     page + Columns - 1 + quarter * FieldRows * Columns / 4,x
        .endrepeat
        dex
        bne     :-
        stx     shows_field
        lda     #RowWide
show_middle:
        ldx     #FieldRows
:       pha
        jsr     show_row
        pla
        dex
        bne     :-
        rts

_clearPage:
        lda     #0
        sta     shows_field
        tax
:       .repeat 4, quarter
        sta     page + quarter * $100,x
        .endrepeat
        inx
        bne     :-
        ldx     #Rows - 1
:       lda     #RowText
        jsr     show_row
        dex
        bpl     :-
        rts

_showRow:
        pha
        jsr     popa
        tax
        pla
show_row:
        ldy     entries,x
        cmp     #$80
        and     #$7F
        sta     display_list,y
        lda     #>page
        bcc     :+
        lda     #>field
:       ora     row_high,x
        sta     display_list+2,y
        rts

_atRow: tax
        lda     row_low,x
        sta     cursor
        lda     row_high,x
        ora     #>page
        sta     cursor+1
        lda     #0
        sta     _column
        sta     _ink
        rts

; Keeps X. Anything but printable ASCII becomes a question mark.
_putChar:
        cmp     #$7F
        bcs     @unknown
        cmp     #$60
        bcs     _putCode
        sbc     #$20 - 1
        bcs     _putCode
@unknown:
        lda     #'?' - $20
_putCode:
        ldy     _column
        cpy     #Columns
        bcs     :+
        ora     _ink
        sta     (cursor),y
        inc     _column
:       rts

_putText:
        sta     ptr1
        stx     ptr1+1
        ldx     #0
@next:  txa
        tay
        lda     (ptr1),y
        beq     @done
        jsr     _putChar
        inx
        bne     @next
@done:  rts

_padTo: tax
@next:  cpx     _column
        beq     @done
        bcc     @done
        lda     #0
        jsr     _putCode
        bcc     @next
@done:  rts
