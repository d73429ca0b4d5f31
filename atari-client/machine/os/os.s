; The machine's operating system: the documented entry points that games use, and nothing else.
; It assembles to an executable's segments, so that the machine knows which ROM addresses exist.

        .include "atari.inc"

; Starts a segment at a fixed address, which runs up to the given label.
.macro  segment_at start, after
        .reloc
        .word   start, after - 1
        .org    start
.endmacro

; Asks the host for one of the services in services.h.
.macro  service number
        .byte   $02, number
.endmacro
ClearMemory     = 0
LoadSegments    = 1
ProgramEnded    = 2
ReachedBrk      = 3
UnknownCioCall  = 4
UnknownControl  = 5

.macro  store_word target, value
        lda     #<(value)
        sta     target
        lda     #>(value)
        sta     target+1
.endmacro

; Spends an exact number of cycles (not 1), to be as slow as the XL's own OS. Changes only the flags.
.macro  waste cycles
        .if     cycles >= 14 .or cycles = 12
        jsr     return
        waste   cycles - 12
        .elseif (cycles) & 1
        bit     RTCLOK
        waste   cycles - 3
        .elseif cycles > 0
        nop
        waste   cycles - 2
        .endif
.endmacro

Font            = $E000
KeyTable        = $FB51
DisplayList     = $BC20
ScreenMemory    = $BC40

        .word   $FFFF
        segment_at $C000, code_end
        .include "boot.inc"
        .include "interrupts.inc"
        .include "sio.inc"
        .include "editor.inc"
        .include "cio.inc"
return: rts
code_end:

        segment_at EDITRV + 4, editor_end
        .word   editor_get - 1, editor_put - 1
editor_end:

        segment_at KEYBDV + 4, keyboard_end
        .word   keyboard_get - 1
keyboard_end:

        segment_at CIOV, entries_end
        jmp     cio
        jmp     sio
        jmp     set_vertical_blank
        jmp     vertical_blank
        jmp     exit_vertical_blank
entries_end:

        segment_at WARMSV, starts_end
        jmp     warm_start
        jmp     cold_start
starts_end:

        segment_at $FFF7, revision_end
        .byte   2
revision_end:

        .reloc
        .word   $FFFA, $FFFF
        .word   nmi, reset, irq
