; The field's characters and your own pixels: the plain ones, and those that the host sends.

        .include "constants.inc"
        .import _fieldFonts, _banks, _sprites, drawing_codes, _tileDrawing, _glyphLetters, _screen, _noteTileLooks
        .import _incoming, _pieceAt, _pieceIndex, _pieceOffset, _pieceSize, _isLastPiece, forget_your_pixels
        .export _loadPlainGlyphs, _storeDrawing

is_close        = _screen
HeaderSize      = 2
FontPages       = 4
Nowhere         = $FF

        .segment "TABLES"
drawing_flags:  .res $80

        .zeropage
glyph:          .res 2
first_page:     .res 1

        .rodata
        .include "plain.inc"
; For each eight bytes of a drawing, how many pages on they go: in the whole view, and in the close view.
pages:  .byte   0, FontPages, Nowhere, Nowhere
        .byte   0, 2, FontPages, FontPages + 2

        .code
_loadPlainGlyphs:
        ldx     #0
@clear: lda     #0
        sta     drawing_codes,x
        .repeat 2, bank
        .repeat 4, player
        sta     _banks + (bank * BankPages + 4 + player) * $100,x
        .endrepeat
        .endrepeat
        cpx     #TileNumbers
        bcs     :+
        sta     _tileDrawing,x
        sta     _glyphLetters,x
:       cpx     #plain_left - plain_whole
        bcs     @next
        lda     plain_right,x
        sta     _fieldFonts + RightHalf * 8,x
        sta     _fieldFonts + $400 + RightHalf * 8,x
        lda     plain_whole,x
        ldy     is_close
        beq     :+
        lda     plain_left,x
:       sta     _fieldFonts,x
        sta     _fieldFonts + $400,x
@next:  inx
        bne     @clear

        ldx     #SpriteSize - 1
@you:   lda     you_whole,x
        ldy     is_close
        beq     :+
        lda     you_close,x
:       .repeat 4, facing
        sta     _sprites + facing * SpriteStride,x
        sta     _sprites + facing * SpriteStride + SpriteSize,x
        .endrepeat
        dex
        bpl     @you

        ; The water's second frame lies one row higher.
        ldx     #6
:       .repeat 2, half
        lda     _fieldFonts + (PlainFloor + TerrainWater + half * RightHalf) * 8 + 1,x
        sta     _fieldFonts + (PlainFloor + TerrainWater + half * RightHalf) * 8 + $400,x
        .endrepeat
        dex
        bpl     :-
        jsr     forget_your_pixels
        jmp     _noteTileLooks

_storeDrawing:
        lda     _pieceIndex
        ldy     is_close
        beq     :+
        cmp     #FirstFigureDrawing + RightHalf
        bcs     @done
:       asl
        asl
        rol     first_page
        asl
        rol     first_page
        sta     glyph
        lda     first_page
        and     #3
        ora     #>_fieldFonts
        sta     first_page
@byte:  dec     _pieceSize
        ldx     _pieceSize
        inx
        beq     @end
        ldx     _pieceAt
        lda     _incoming,x
        jsr     store_byte
        inc     _pieceAt
        inc     _pieceOffset
        jmp     @byte
@end:   lda     _isLastPiece
        beq     @done
        ldx     _pieceIndex
        cpx     #FirstCharacterDrawing
        bcc     @other
        txa
        eor     drawing_flags - FirstFigureDrawing,x
        and     #<~DrawingRed
        eor     drawing_flags - FirstFigureDrawing,x
        sta     drawing_codes,x
        bcs     @note
@other: jsr     forget_your_pixels
@note:  jmp     _noteTileLooks
@done:  rts

store_byte:
        ldx     _pieceIndex
        ldy     _pieceOffset
        cpx     #FirstCharacterDrawing
        bcs     @character
        cpx     #FirstFigureDrawing
        bcs     @you
        sta     _tileDrawing,x
@done:  rts

@you:   cpy     #SpriteStride
        bcs     @done
        pha
        txa
        lsr
        ror
        ror
        and     #$C0
        ora     _pieceOffset
        tax
        pla
        sta     _sprites,x
        rts

@character:
        dey
        bmi     @flags
        beq     @letter
        dey
        cpy     #32
        bcs     @done
        pha
        tya
        lsr
        lsr
        lsr
        ldx     is_close
        beq     :+
        ora     #4
:       tax
        tya
        and     #7
        tay
        lda     pages,x
        bmi     @nowhere
        ora     first_page
        sta     glyph+1
        pla
        sta     (glyph),y
        ; The first frame is also the second, until that comes.
        tax
        lda     glyph+1
        ora     #FontPages
        sta     glyph+1
        txa
        sta     (glyph),y
        rts
@nowhere:
        pla
        rts
@flags: sta     drawing_flags - FirstFigureDrawing,x
        rts
@letter:
        sta     _glyphLetters - FirstFigureDrawing,x
        rts
