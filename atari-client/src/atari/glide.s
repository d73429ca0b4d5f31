; Moves the close view and you a little for each video frame, and makes that frame ready. See video.h.

        .include "atari.inc"
        .include "constants.inc"
        .import _screen, _frames, _origins, _fieldIsStale, _youCell, _youAim, _sprites, bank_pages
        .import _frontFrame, _frameIsReady, _frameIsClose, _frameBuffer, _frameStart, _frameFineX, _frameFineY
        .import _frameLastRow, _frameYouX, _frameAimX, _frameArt, has_shown_frame
        .export _places, _goals, _glide, _prepareFrame, _newestBuffer, _hasJumped, _hasChanged, _shownFacing
        .export _artFrame, forget_your_pixels

is_close        = _screen
NoDirection     = 4
; How far the screen may lie from the top left of a buffer, in dots.
MostDots        = 3 * DotsPerCell
; In VCOUNT's units. A frame that is ready by now is left alone, or it might not be ready in time.
LastMoment      = 114
VerticalBlank   = 124
StandIn         = 8
FirstPlayerPage = 4
AimPixels       = $C0
; Two of ANTIC's instructions.
BlankLine       = $00
CloseRow        = $15

        .zeropage
players:        .res 6          ; a pointer into each of your three
back:           .res 1          ; the frame being made
you_left:       .res 1          ; in colour clocks
you_top:        .res 1          ; in scan lines
aim_top:        .res 1

        .bss
_places:        .res 4
_goals:         .res 4
has_moved:      .res 4          ; each place moves at most once a frame
is_gliding:     .res 1
prepared_at:    .res 1
_newestBuffer:  .res 1
_hasJumped:     .res 1
_hasChanged:    .res 1
_shownFacing:   .res 1
_artFrame:      .res 1
; What each frame's players hold.
held_sprite:    .res 2
held_top:       .res 2
held_aim_top:   .res 2

        .rodata
; ANTIC fetches four characters more on the left, and its fine scroll moves them in.
row_starts:
        .byte   BufferOffset - 4, BufferOffset - 4 + CloseStride, BufferOffset - 4 + 2 * CloseStride
sprite_starts:
        .byte   0, SpriteStride, 2 * SpriteStride, 3 * SpriteStride
; The dot that shows your aim, for each facing. The lines are the whole view's and then the close view's.
aim_clocks:
        .byte   3, 3, <-3, 9
aim_lines:
        .byte   <-4, 9, 3, 3, <-4, 17, 7, 7

        .code
forget_your_pixels:
        lda     #$FF
        sta     held_sprite
        sta     held_sprite+1
        sta     _hasChanged
        rts

; Faster when further behind, so that any pace is kept up with.
_glide: lda     #0
        sta     is_gliding
        ldx     #3
@place: lda     _goals,x
        sec
        sbc     _places,x
        beq     @next
        sta     is_gliding
        ldy     _hasJumped
        bne     @move
        ldy     is_close
        beq     @move
        ldy     has_moved,x
        bne     @next
        inc     has_moved,x
        cmp     #$80
        bcs     @back
        lsr
        lsr
        lsr
        clc
        adc     #1
        bne     @move
@back:  eor     #$FF
        adc     #0
        lsr
        lsr
        lsr
        eor     #$FF
@move:  clc
        adc     _places,x
        sta     _places,x
@next:  dex
        bpl     @place
        rts

; Gives how far place X lies past the cell in A. A view that has less than two cells of its buffer ahead of it
; asks for the next one, and waits for that at the edge.
within_buffer:
        asl
        asl
        asl
        sta     aim_top
        lda     _goals,x
        sec
        sbc     _places,x
        tay
        lda     _places,x
        sec
        sbc     aim_top
        cmp     #MostDots
        bcs     @stale
        cpy     #0
        beq     @done
        bmi     @back
        cmp     #DotsPerCell
        bcs     @stale
        rts
@back:  cmp     #2 * DotsPerCell
        bcs     @done
@stale: ldy     #1
        sty     _fieldIsStale
        cmp     #MostDots
        bcc     @done
        cmp     #$80
        lda     #0
        bcs     :+
        lda     #MostDots - 1
:       pha
        clc
        adc     aim_top
        sta     _places,x
        pla
@done:  rts

; Each of these two gives your place on the playfield: in `you_left`, and its line in A.
place_close_view:
        ldy     _newestBuffer
        lda     _origins+2,y
        ldx     #ViewY
        jsr     within_buffer
        pha
        ldy     _newestBuffer
        lda     _origins,y
        ldx     #ViewX
        jsr     within_buffer
        clc
        adc     #3
        sta     you_left
        ldx     back
        and     #3
        eor     #3
        sta     _frameFineX,x
        pla
        pha
        asl
        and     #$0F
        sta     _frameFineY,x
        ; ANTIC shows a line more than the field has. At rest on whole rows, that would be a sliver of the next.
        bne     @row
        lda     _places + ViewY
        eor     _goals + ViewY
        .assert BlankLine = 0, error
        beq     :+
@row:   lda     #CloseRow
:       sta     _frameLastRow,x
        pla
        lsr
        lsr
        lsr
        tay
        lda     you_left
        lsr
        lsr
        clc
        adc     row_starts,y
        sta     _frameStart,x
        lda     _places + YouX
        sec
        sbc     _places + ViewX
        sta     you_left
        lda     _places + YouY
        sec
        sbc     _places + ViewY
        asl
        rts

place_whole_view:
        ldx     back
        lda     #BufferOffset
        sta     _frameStart,x
        ldy     _newestBuffer
        lda     _youCell
        sec
        sbc     _origins,y
        asl
        asl
        sec
        sbc     #2
        sta     you_left
        lda     _youCell+1
        sec
        sbc     _origins+2,y
        asl
        asl
        asl
return: rts

_prepareFrame:
        lda     _hasJumped
        bne     return
        ldx     _frames
        lda     _hasChanged
        bne     :+
        cpx     prepared_at
        beq     return
        lda     is_gliding
        beq     return
:       lda     _frameIsReady
        beq     :+
        lda     VCOUNT
        sec
        sbc     #LastMoment
        cmp     #VerticalBlank - LastMoment
        bcc     return
        ; If the vertical blank was swallowed, the frame is still wanted, by the interrupt that stands in for it.
        ldy     has_shown_frame
        bne     :+
        cmp     #<(StandIn - LastMoment)
        bcc     return
:       lda     #0
        sta     _hasChanged
        sta     _frameIsReady
        cpx     prepared_at
        beq     :+
        stx     prepared_at
        .repeat 4, place
        sta     has_moved + place
        .endrepeat
:       lda     _frontFrame
        eor     #1
        sta     back
        jsr     _glide
        lda     is_close
        bne     @close
        jsr     place_whole_view
        jmp     @placed
@close: jsr     place_close_view
@placed:
        ldx     back
        cmp     #FieldHeight * 8
        bcs     @hidden
        ldy     _shownFacing
        cpy     #NoDirection
        bcc     @shown
@hidden:
        lda     #0
        sta     _frameYouX,x
        sta     _frameAimX,x
        beq     @ready
@shown: adc     #FieldTop
        sta     you_top
        lda     you_left
        clc
        adc     #FieldLeft
        sta     _frameYouX,x
        clc
        adc     aim_clocks,y
        ldy     _youAim
        bne     :+
        tya
:       sta     _frameAimX,x
        jsr     paint_you
@ready: ldx     back
        lda     _newestBuffer
        sta     _frameBuffer,x
        lda     is_close
        sta     _frameIsClose,x
        lda     _artFrame
        sta     _frameArt,x
        inc     _frameIsReady
        rts

.macro  put_dot
        .repeat 3
        sta     (players),y
        iny
        .endrepeat
.endmacro

.macro  point_players_at line
        lda     line
        .repeat 3, player
        sta     players + 2 * player
        .endrepeat
.endmacro

; Into the players of frame X. The fourth is the dot.
paint_you:
        lda     bank_pages,x
        ora     #FirstPlayerPage + 3
        sta     players+1
        lda     #0
        sta     players
        ldy     held_aim_top,x
        put_dot
        lda     is_close
        asl
        asl
        ora     _shownFacing
        tay
        lda     aim_lines,y
        adc     you_top
        sta     held_aim_top,x
        tay
        lda     #AimPixels
        put_dot

        ldy     players+1
        .repeat 3, player
        dey
        sty     players + 2 * player + 1
        .endrepeat
        ; You take a step for each half of a cell that you glide.
        lda     _artFrame
        eor     _places + YouX
        eor     _places + YouY
        and     #DotsPerCell / 2
        beq     :+
        lda     #SpriteSize
:       ldy     _shownFacing
        ora     sprite_starts,y
        ldy     held_top,x
        cpy     you_top
        bne     @moved
        cmp     held_sprite,x
        beq     @done
        sta     held_sprite,x
        bne     @draw
@moved: sta     held_sprite,x
        point_players_at {held_top,x}
        lda     #0
        ldy     #15
:       .repeat 3, player
        sta     (players + 2 * player),y
        .endrepeat
        dey
        bpl     :-
@draw:  point_players_at you_top
        sta     held_top,x
        lda     held_sprite,x
        tax
        ldy     #0
@line:  .repeat 3, player
        lda     _sprites + 8 * player,x
        sta     (players + 2 * player),y
        .endrepeat
        iny
        ; In the close view each row has two lines.
        tya
        and     is_close
        bne     @line
        inx
        txa
        and     #7
        bne     @line
@done:  rts
