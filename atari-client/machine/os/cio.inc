; CIOV, for getting and putting on channel 0, and the keyboard (K:).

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
