; The screen editor (E:), on the standard 40x24 screen.

Columns   = 40
Rows      = 24
EndOfLine = $9B
Backspace = $7E

open_screen:
        ldx     #31
        lda     #2
:       sta     DisplayList,x
        dex
        bpl     :-
        lda     #$70
        sta     DisplayList
        sta     DisplayList+1
        sta     DisplayList+2
        lda     #$42
        sta     DisplayList+3
        store_word DisplayList+4, ScreenMemory
        lda     #$41
        sta     DisplayList+29
        store_word DisplayList+30, DisplayList
        store_word SDLSTL, DisplayList
        store_word SAVMSC, ScreenMemory
        jsr     clear_screen
        jmp     show_cursor

editor_put:
        sta     ATACHR
        jsr     hide_cursor
        lda     ROWCRS
        cmp     #Rows
        bcs     @outside
        lda     COLCRS
        cmp     #Columns
        bcs     @outside
        jsr     obey_character
        jmp     show_cursor
@outside:
        jsr     home
        jsr     show_cursor
        ldy     #CRSROR
        rts

obey_character:
        lda     ATACHR
        cmp     #EndOfLine
        bne     :+
        jmp     end_line
:       lsr     ESCFLG
        bcs     print
        ldx     DSPFLG
        bne     print
        ldx     #control_actions - controls - 1
:       cmp     controls,x
        beq     :+
        dex
        bpl     :-
        bmi     print
:       txa
        asl
        tax
        lda     control_actions+1,x
        pha
        lda     control_actions,x
        pha
        rts

print:  jsr     locate_cursor
        lda     ATACHR
        jsr     to_screen_code
        sta     (ADRESS),y
step_right:
        lda     COLCRS
        inc     COLCRS
        cmp     RMARGN
        bcs     wrap
        rts

; A line of text may take three rows. Each that it gains pushes the rows below it down.
wrap:   ldx     ROWCRS
        inx
        cpx     #Rows
        beq     :+
        jsr     starts_line
        beq     next_row
:       ldx     ROWCRS
        jsr     starts_line
        bne     :+
        dex
        jsr     starts_line
        beq     next_row
:       jsr     next_row
        ldx     #Rows - 1
:       cpx     ROWCRS
        beq     :+
        txa
        tay
        dey
        jsr     copy_row
        dex
        bne     :-
:       clc
        jmp     blank_row

end_line:
        jsr     next_row
        ldx     ROWCRS
        jsr     starts_line
        beq     end_line
        rts

; At the bottom, it scrolls the whole of the top line away.
next_row:
        lda     LMARGN
        sta     COLCRS
        inc     ROWCRS
        lda     ROWCRS
        cmp     #Rows
        bcc     @done
@scroll:
        ldx     #0
:       txa
        tay
        iny
        jsr     copy_row
        inx
        cpx     #Rows - 1
        bne     :-
        jsr     blank_row
        dec     ROWCRS
        bit     LOGMAP
        bpl     @scroll
@done:  rts

; Copies row Y to row X. Keeps X.
copy_row:
        stx     DELTAR
        tya
        tax
        jsr     starts_line
        cmp     #1
        php
        jsr     locate_row
        lda     ADRESS
        sta     TOADR
        lda     ADRESS+1
        sta     TOADR+1
        ldx     DELTAR
        plp
        jsr     mark_row
        jsr     locate_row
        ldy     #Columns - 1
:       lda     (TOADR),y
        sta     (ADRESS),y
        dey
        bpl     :-
        rts

; Empties row X, which starts a line if carry is set. Keeps X.
blank_row:
        jsr     mark_row
        jsr     locate_row
        tya
        ldy     #Columns - 1
:       sta     (ADRESS),y
        dey
        bpl     :-
        rts

mark_row:
        php
        jsr     starts_line
        eor     LOGMAP,y
        plp
        bcc     :+
        ora     BITMSK
:       sta     LOGMAP,y
        rts

; Gives row X's bit of LOGMAP in A and Z, with its byte in Y and its mask in BITMSK.
starts_line:
        txa
        and     #7
        tay
        lda     @masks,y
        sta     BITMSK
        txa
        lsr
        lsr
        lsr
        tay
        lda     LOGMAP,y
        and     BITMSK
        rts
@masks: .byte   $80, $40, $20, $10, $08, $04, $02, $01

controls:
        .byte   $1B, $1C, $1D, $1E, $1F, $7D, Backspace, $7F, $FD
        .byte   $9C, $9D, $9E, $9F, $FE, $FF
control_actions:
        .word   escape - 1, cursor_up - 1, cursor_down - 1, cursor_left - 1, cursor_right - 1
        .word   clear_screen - 1, rub_out - 1, tab - 1, return - 1
        .repeat 6
        .word   unknown_control - 1
        .endrepeat

unknown_control:
        service UnknownControl

escape: inc     ESCFLG
        rts

cursor_up:
        dec     ROWCRS
        bpl     :+
        lda     #Rows - 1
        sta     ROWCRS
:       rts

cursor_down:
        inc     ROWCRS
        lda     ROWCRS
        eor     #Rows
        bne     :+
        sta     ROWCRS
:       rts

cursor_left:
        lda     LMARGN
        cmp     COLCRS
        dec     COLCRS
        bcc     :+
        lda     RMARGN
        sta     COLCRS
:       rts

cursor_right:
        lda     COLCRS
        inc     COLCRS
        cmp     RMARGN
        bcc     :+
        lda     LMARGN
        sta     COLCRS
:       rts

tab:    jsr     step_right
        lda     COLCRS
        cmp     LMARGN
        beq     :+
        and     #7
        cmp     #7
        bne     tab
:       rts

step_left:
        jsr     cursor_left
        bcs     cursor_up
        rts

; At the left margin it rubs out only what has been typed on the row above.
rub_out:
        lda     BUFCNT
        bne     :+
        lda     LMARGN
        cmp     COLCRS
        bcs     @done
:       jsr     step_left
        jsr     locate_cursor
        tya
        sta     (ADRESS),y
@done:  rts

clear_screen:
        ldx     #Rows - 1
:       sec
        jsr     blank_row
        dex
        bpl     :-
home:   lda     #0
        sta     ROWCRS
        lda     LMARGN
        sta     COLCRS
        rts

; Points ADRESS at the cursor's cell, or at the start of row X. Gives Y = 0.
locate_cursor:
        ldx     ROWCRS
        ldy     COLCRS
        jmp     :+
locate_row:
        ldy     #0
:       sty     HOLD1
        ldy     #0
        sty     ADRESS+1
        stx     ADRESS
        txa
        asl
        asl
        adc     ADRESS
        asl
        asl
        rol     ADRESS+1
        asl
        rol     ADRESS+1
        adc     HOLD1
        bcc     :+
        inc     ADRESS+1
        clc
:       adc     SAVMSC
        sta     ADRESS
        lda     ADRESS+1
        adc     SAVMSC+1
        sta     ADRESS+1
        rts

hide_cursor:
        ldy     #0
        lda     OLDCHR
        sta     (OLDADR),y
        rts

; Gives Y = 1, for success.
show_cursor:
        jsr     locate_cursor
        lda     ADRESS
        sta     OLDADR
        lda     ADRESS+1
        sta     OLDADR+1
        lda     (ADRESS),y
        sta     OLDCHR
        ldx     CRSINH
        bne     :+
        eor     #$80
        sta     (ADRESS),y
:       iny
        rts

to_screen_code:
        ldx     #0
        beq     :+
to_atascii:
        ldx     #4
:       sta     HOLD1
        and     #$60
        beq     @found
:       inx
        sec
        sbc     #$20
        bne     :-
@found: lda     HOLD1
        and     #$9F
        ora     @quarters,x
        rts
@quarters:
        .byte   $40, $00, $20, $60, $20, $40, $00, $60

; Lets the user type a line, then hands it out from the screen, a character a call. BUFCNT counts what is
; left of it, with its end.
editor_get:
        lda     BUFCNT
        bne     @hand_out
@type:  jsr     keyboard_get
        bmi     @broken
        cmp     #EndOfLine
        beq     @entered
        cmp     #Backspace
        beq     @rub_out
        cmp     #' '
        bcc     @type
        cmp     #$7D
        bcs     @type
        ldx     BUFCNT
        cpx     #3 * Columns - 7
        bcs     @type
        inc     BUFCNT
        jsr     editor_put
        jmp     @type
@rub_out:
        ldx     BUFCNT
        beq     @type
        jsr     editor_put
        dec     BUFCNT
        jmp     @type
@broken:
        lda     #0
        sta     BUFCNT
        lda     #EndOfLine
        ldy     #BRKABT
        rts
@entered:
        jsr     hide_cursor
        ldx     BUFCNT
        stx     INSDAT
        beq     @rewound
@rewind:
        jsr     step_left
        ldx     INSDAT
        cpx     BUFCNT
        bne     :+
        jsr     locate_cursor
        lda     (ADRESS),y
        bne     :+
        dec     BUFCNT          ; blanks at the end are not part of the line
:       dec     INSDAT
        bne     @rewind
@rewound:
        inc     BUFCNT
        jsr     show_cursor
@hand_out:
        dec     BUFCNT
        bne     :+
        lda     #EndOfLine
        jsr     editor_put
        lda     #EndOfLine
        ldy     #1
        rts
:       jsr     hide_cursor
        jsr     to_atascii
        pha
        jsr     step_right
        jsr     show_cursor
        pla
        ldy     #1
        rts
