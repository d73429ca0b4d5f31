; The first two sectors of the boot disk. Each later sector says where its bytes go and what to call then: see
; boot_disk.cpp. It lies below everything that a program may load into, and uses no page zero.

        .include "atari.inc"

Sector  = $0400
Before  = Sector                ; The address before that of the first byte.
Count   = Sector + 2
Vector  = Sector + 3            ; The low byte of INITAD or RUNAD, or 0.
Progress = Sector + 4           ; The cell of the bar to fill.
Bytes   = Sector + 5

FastDivisor = 8

.macro  copy_word from, to
        lda     from
        sta     to
        lda     from+1
        sta     to+1
.endmacro

        .org    $0480
header: .byte   0, 2
        .word   header, return

        lda     #<display_list
        sta     SDLSTL
        sta     DLISTL          ; SIO leaves the OS no time to copy it.
        lda     #>display_list
        sta     SDLSTH
        sta     DLISTH
        copy_word VSERIN, os_handler+1

next:   inc     number
        bne     read
        inc     number+1
read:   ldx     #request_end - request - 1
:       lda     request,x
        sta     DDEVIC,x
        dex
        bpl     :-
        lda     fast_tries
        beq     :+
        lda     #3              ; The acknowledgement, the completion and the first of the data.
        sta     slow_bytes
        lda     #<byte_came
        sta     VSERIN
        lda     #>byte_came
        sta     VSERIN+1
:       jsr     SIOV
        copy_word os_handler+1, VSERIN
        tya
        bpl     place
        lsr     fast_tries
        bpl     read

place:  copy_word Before, store+1
        ldx     Count
:       lda     Bytes-1,x
store:  sta     $FFFF,x
        dex
        bne     :-
        ldx     Progress
        lda     #$80
        sta     bar,x

        lda     Vector
        beq     next
        sta     call+1
        jsr     call
        jmp     next
call:   jmp     (RUNAD)
return: rts

; atari800 hands over bytes as fast as POKEY is set to take them, so this speeds POKEY up once a sector has
; begun. On an emulator that minds the baud, those reads fail and the rest are ordinary ones.
byte_came:
        dec     slow_bytes
        bne     os_handler
        lda     #FastDivisor
        sta     AUDF3
os_handler:
        jmp     $FFFF

fast_tries:
        .byte   %111
slow_bytes:
        .byte   0

request:
        .byte   $31, 1, 'R', $40
        .word   Sector, 1, 128
number: .word   2
request_end:

display_list:
        .res    10, DL_BLK8
        .byte   DL_CHR20x16x2 | DL_LMS
        .word   title
        .byte   DL_BLK8, DL_CHR40x8x1, DL_JVB
        .word   display_list
title:  .repeat 20, index
        .byte   .strat("  LOADING KILLZONE  ", index) - ' '
        .endrepeat
bar:    .res    40

        .assert * - header <= 256, error, "The loader must fit two sectors"
