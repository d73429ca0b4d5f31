; See display.h and video.h.

        .include "atari.inc"
        .include "constants.inc"
        .import popa, _frames
        .importzp ptr1
        .export _showRow, _displayStart, _clearPage, _atRow, _column, _ink, _putCode, _putChar, _putText, _padTo
        .export _showField, _coverField, show_frame, bank_pages, _fieldFonts, _banks, _zoneColours, _otherColours
        .export has_shown_frame, _frontFrame, _frameIsReady, _hasFrame, _frameIsClose, _frameBuffer, _frameStart
        .export _frameFineX, _frameFineY, _frameLastRow, _frameYouX, _frameAimX, _frameArt

Columns = 40
Rows    = 24
RowText = $42
RowWide = $46
FieldRows = 20
Jump    = $01
Scans   = $40
ScrollsDown = $20
ScrollsAcross = $10
BlankAndInterrupt = $80
; In VCOUNT's units: above the first row, and between the two halves of the playfield.
AboveScreen = 12
MidScreen = 60

        .segment "VIDEO"
page:   .res    $400
_fieldFonts:
        .res    2 * $400
_banks: .res    2 * BankPages * $100
        .assert <_banks = 0 && (>_fieldFonts & 7) = 0, lderror, "The fonts and the players must start on 2 KB"

        .segment "FONT"
text_font:
        .include "charset.inc"

.macro  page_rows first, count
        .repeat count, row
.ident(.sprintf("entry%d", first + row)):
        .byte   RowText
        .word   page + (first + row) * Columns
        .endrepeat
.endmacro

; A serial interrupt can swallow one of the display list's, so each edge of the field has two, and either will do.
.macro  edge_then address
        .byte   BlankAndInterrupt, BlankAndInterrupt, Jump
        .word   address
.endmacro

; It follows the character set, and so lies within one page. Each of the three middles has 161 lines.
display_list:
        .byte   $70 | BlankAndInterrupt, $70, $30
        page_rows 0, 1
        edge_then page_middle
middle = * - 2
page_middle:
        page_rows 1, FieldRows
        .byte   $00
        edge_then bottom
whole_middle:
        .byte   4 | Scans, 0, 0
        .res    FieldHeight - 1, 4
        .byte   $00
        edge_then bottom
close_middle:
        .byte   5 | Scans | ScrollsDown | ScrollsAcross, 0, 0
        .res    CloseHeight - 1, 5 | ScrollsDown | ScrollsAcross
last_row:
        .byte   5 | ScrollsAcross
        edge_then bottom
bottom: page_rows FieldRows + 1, 3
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
shows_field: .res 1
; The zone of the middle: 0 for text and 1 for the field.
middle_zone: .res 1
zone_fonts: .res 2
has_shown_frame: .res 1
_zoneColours: .res 8
_otherColours: .res 4
_frontFrame: .res 1
_frameIsReady: .res 1
_hasFrame: .res 1
_frameIsClose: .res 2
_frameBuffer: .res 2
_frameStart: .res 2
_frameFineX: .res 2
_frameFineY: .res 2
_frameLastRow: .res 2
_frameYouX: .res 2
_frameAimX: .res 2
_frameArt: .res 2

        .rodata
bank_pages:
        .byte   >_banks, >_banks + BankPages
middles:
        .byte   <whole_middle, <close_middle

        .code
change_zone:
        pha
        txa
        pha
        ldx     #0
        lda     VCOUNT
        cmp     #AboveScreen
        bcc     @top
        cmp     #MidScreen
        bcs     :+
        ldx     middle_zone
:       lda     zone_fonts,x
        sta     CHBASE
        .repeat 4, colour
        lda     _zoneColours + 2 * colour,x
        sta     COLPF0 + colour
        .endrepeat
@done:  pla
        tax
        pla
        rti

; The vertical blank can be swallowed too, and then this does its work before the beam reaches the first row.
@top:   lda     has_shown_frame
        bne     :+
        tya
        pha
        jsr     show_frame
        inc     _frames
        pla
        tay
:       lda     #0
        sta     has_shown_frame
        beq     @done

; Called in each vertical blank.
show_frame:
        inc     has_shown_frame
        lda     _otherColours
        sta     COLBK
        lda     _frameIsReady
        beq     :+
        sta     _hasFrame
        eor     _frontFrame
        sta     _frontFrame
        dec     _frameIsReady
:       lda     shows_field
        and     _hasFrame
        sta     middle_zone
        bne     @field
        sta     HPOSP3
        ldy     #<page_middle
        bne     @place
@field: .repeat 3, player
        lda     _otherColours + 1 + player
        sta     COLPM0 + player
        .endrepeat
        ldx     _frontFrame
        lda     bank_pages,x
        sta     PMBASE
        lda     _frameStart,x
        sta     whole_middle+1
        sta     close_middle+1
        ldy     _frameBuffer,x
        lda     bank_pages,y
        sta     whole_middle+2
        sta     close_middle+2
        lda     _frameFineX,x
        sta     HSCROL
        lda     _frameFineY,x
        sta     VSCROL
        lda     _frameLastRow,x
        sta     last_row
        lda     _frameArt,x
        ora     #>_fieldFonts
        sta     zone_fonts+1
        lda     _frameAimX,x
        sta     HPOSP3
        ldy     _frameIsClose,x
        lda     middles,y
        tay
        lda     _frameYouX,x
@place: sty     middle
        sta     HPOSP0
        sta     HPOSP1
        sta     HPOSP2
        rts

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
        sta     zone_fonts
        ldx     #GRACTL - HPOSP0
        lda     #0
:       sta     HPOSP0,x
        dex
        bpl     :-
        lda     #$0E
        sta     COLPM3
        lda     #1              ; players in front
        sta     PRIOR
        lda     #2
        sta     CHACTL
        sta     GRACTL
        lda     #$3A            ; with players, a byte for each line
        sta     DMACTL
        lda     #<change_zone
        sta     VDSLST
        lda     #>change_zone
        sta     VDSLST+1
        lda     #$C0
        sta     NMIEN
        rts

_showField:
        lda     #1
        sta     shows_field
        rts

_coverField:
        lda     #0
        ldx     #FieldRows * Columns / 4
:       .repeat 4, quarter
        sta     page + Columns - 1 + quarter * FieldRows * Columns / 4,x
        .endrepeat
        dex
        bne     :-
        stx     shows_field
        ldx     #FieldRows
:       lda     #RowWide
        jsr     show_row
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
        sta     display_list,y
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
