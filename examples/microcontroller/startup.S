/* What a board's SDK would supply: the start of the program, and a way to talk to the debugger or emulator. */
        .syntax unified
        .thumb

        .equ    writeText, 0x04         /* The semihosting requests, and the reasons to stop. */
        .equ    stop, 0x18
        .equ    finished, 0x20026
        .equ    crashed, 0x20023
        .equ    paint, 0xC5C5C5C5       /* Marks stack that was never used. */

        .section .vectors, "a"
        .word   stackTop, reset, fault, fault

        .text
        .global reset, print, stackBytesUsed

        .thumb_func
reset:
#ifdef __ARM_FP
        ldr     r0, =0xE000ED88         /* The floating-point unit is off until this register allows it. */
        ldr     r1, =0xF << 20
        str     r1, [r0]
        dsb
        isb
#endif
        ldr     r0, =dataStart          /* RAM from bottom to top: given values, zeros, and paint. */
        ldr     r1, =dataEnd
        ldr     r2, =dataInFlash
1:      cmp     r0, r1
        bhs     2f
        ldmia   r2!, {r3}
        stmia   r0!, {r3}
        b       1b
2:      ldr     r1, =stackLimit
        movs    r2, #0
        bl      fill
        ldr     r1, =stackTop
        ldr     r2, =paint
        bl      fill
        bl      main
        ldr     r1, =finished
        b       halt

        .thumb_func
fault:  ldr     r1, =crashed
halt:   movs    r0, #stop
        bkpt    0xAB
        b       halt

/* Writes r2 to each word from r0 up to r1. */
        .thumb_func
fill:   cmp     r0, r1
        bhs     1f
        stmia   r0!, {r2}
        b       fill
1:      bx      lr

/* void print(const char* text) */
        .thumb_func
print:  movs    r1, r0
        movs    r0, #writeText
        bkpt    0xAB
        bx      lr

/* int stackBytesUsed(): how far down the paint is gone. */
        .thumb_func
stackBytesUsed:
        ldr     r1, =stackLimit - 4
        ldr     r2, =paint
1:      adds    r1, #4
        ldr     r3, [r1]
        cmp     r3, r2
        beq     1b
        ldr     r0, =stackTop
        subs    r0, r0, r1
        bx      lr
