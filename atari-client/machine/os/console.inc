; CIOV on channel 0, the screen editor (E:) and the keyboard (K:), on the standard 40x24 screen.

Columns   = 40
Rows      = 24
EndOfLine = $9B
Backspace = $7E

cio:    sta     CIOCHR
        stx     ICIDNO
        lda     ICCOM,x
        cpx     #0
        beq     :+
        cmp     #CLOSE          ; the other channels are never open
        bne     @unknown
        ldy     #1
        sty     ICSTAZ
        bne     @return
:       sta     ICCOMZ
        lda     ICBAL
        sta     ICBALZ
        lda     ICBAH
        sta     ICBAHZ
        lda     ICBLL
        sta     ICBLLZ
        lda     ICBLH
        sta     ICBLHZ
        ldy     #1
        sty     ICSTAZ
        lda     ICCOMZ
        and     #$FC
        cmp     #4
        bne     :+
        jsr     get_bytes
        jmp     @count
:       cmp     #8
        bne     @unknown
        jsr     put_bytes
@count: sec
        lda     ICBLL
        sbc     ICBLLZ
        sta     ICBLL
        lda     ICBLH
        sbc     ICBLHZ
        sta     ICBLH
@return:
        ldx     ICIDNO
        lda     ICSTAZ
        sta     ICSTA,x
        lda     CIOCHR
        ldy     ICSTAZ
        rts
@unknown:
        service UnknownCioCall

; With a length of 0, one byte travels in A.
get_bytes:
        jsr     bytes_left
        bne     @next
        jsr     editor_get
        sta     CIOCHR
        sty     ICSTAZ
        rts
@next:  jsr     editor_get
        sta     CIOCHR
        sty     ICSTAZ
        bmi     @done
        ldy     #0
        sta     (ICBALZ),y
        jsr     next_byte
        bcs     @done
        bne     @next
        jsr     is_record
        bne     @done
        lda     #TRNRCD
        sta     ICSTAZ
:       jsr     editor_get
        cmp     #EndOfLine
        bne     :-
@done:  rts

put_bytes:
        jsr     bytes_left
        bne     @next
        lda     CIOCHR
@last:  jsr     editor_put
        sty     ICSTAZ
        rts
@next:  ldy     #0
        lda     (ICBALZ),y
        sta     CIOCHR
        jsr     editor_put
        sty     ICSTAZ
        bmi     @done
        jsr     next_byte
        bcs     @done
        bne     @next
        jsr     is_record
        bne     @done
        lda     #EndOfLine
        bne     @last
@done:  rts

; Gives carry set if that byte ended a record, and Z if the buffer is used up.
next_byte:
        inc     ICBALZ
        bne     :+
        inc     ICBAHZ
:       lda     ICBLLZ
        bne     :+
        dec     ICBLHZ
:       dec     ICBLLZ
        jsr     is_record
        bne     :+
        lda     CIOCHR
        cmp     #EndOfLine
        beq     bytes_left
:       clc
bytes_left:
        lda     ICBLLZ
        ora     ICBLHZ
        rts

is_record:
        lda     ICCOMZ
        and     #2
        rts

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
        beq     end_line
        lsr     ESCFLG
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
        bcs     end_line
        rts

end_line:
        lda     LMARGN
        sta     COLCRS
        inc     ROWCRS
        lda     ROWCRS
        cmp     #Rows
        bcs     scroll
        rts

scroll: lda     #0
        sta     ROWCRS
@row:   jsr     locate_row
        ldx     #Columns
        ldy     #0
@cell:  sty     HOLD1
        lda     ROWCRS
        cmp     #Rows - 1
        lda     #0
        bcs     :+
        tya
        adc     #Columns
        tay
        lda     (ADRESS),y
:       ldy     HOLD1
        sta     (ADRESS),y
        iny
        dex
        bne     @cell
        lda     ROWCRS
        cmp     #Rows - 1
        beq     :+
        inc     ROWCRS
        bne     @row
:       rts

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
        lda     #Rows - 1
        sta     ROWCRS
@row:   jsr     locate_row
        lda     #0
        ldy     #Columns - 1
:       sta     (ADRESS),y
        dey
        bpl     :-
        dec     ROWCRS
        bpl     @row
home:   lda     #0
        sta     ROWCRS
        lda     LMARGN
        sta     COLCRS
        rts

; Points ADRESS at the cursor's cell, or at the start of its row. Gives Y = 0.
locate_cursor:
        ldx     COLCRS
        jmp     :+
locate_row:
        ldx     #0
:       ldy     #0
        sty     ADRESS+1
        lda     ROWCRS
        asl
        asl
        adc     ROWCRS
        asl
        asl
        rol     ADRESS+1
        asl
        rol     ADRESS+1
        stx     ADRESS
        adc     ADRESS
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

; Waits for a key. Gives ATASCII in A, and the result in Y and N.
keyboard_get:
        lda     BRKKEY
        bne     :+
        dec     BRKKEY
        lda     #EndOfLine
        ldy     #BRKABT
        rts
:       ldy     CH
        cpy     #$FF
        beq     keyboard_get
        lda     #$FF
        sta     CH
        jsr     click
        cpy     #$C0
        bcs     keyboard_get
        lda     (KEYDEF),y
        cmp     #$80
        bcc     @character
        beq     keyboard_get
        cmp     #$85
        bcs     @character
        ldx     #0              ; CAPS toggles; with SHIFT or CONTROL it locks
        cmp     #$82
        bne     :+
        ldy     SHFLOK
        bne     :++
:       ldx     #$40
:       stx     SHFLOK
        jmp     keyboard_get
@character:
        cmp     #'a'
        bcc     :+
        cmp     #'z' + 1
        bcs     :+
        bit     SHFLOK
        bvc     :+
        and     #$DF
:       sta     ATACHR
        ldy     #1
        rts

; Takes 190 scan lines, or 12 ms, unless NOCLIK is set.
click:  lda     NOCLIK
        bne     @done
        ldx     #95
@pulse: txa
        and     #8
        sta     CONSOL
        lda     VCOUNT
:       cmp     VCOUNT
        beq     :-
        dex
        bne     @pulse
@done:  rts
