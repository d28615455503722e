; x86-64 Linux, for nasm -f elf64.
default rel

SYS_READ    equ 0
SYS_WRITE   equ 1
SYS_EXIT    equ 60
STDIN       equ 0
STDOUT      equ 1
BUFFER_SIZE equ 65536

section .bss
buffer: resb BUFFER_SIZE

section .text
global _start

_start:
.read_more:
    mov eax, SYS_READ
    mov edi, STDIN
    lea rsi, [buffer]
    mov edx, BUFFER_SIZE
    syscall
    test rax, rax
    jle .finish
    ; TODO: use the next rax bytes of the input, which are now in buffer.
    jmp .read_more

.finish:
    ; TODO: show the answer with SYS_WRITE (rdi = STDOUT, rsi = address, rdx = length).
    mov eax, SYS_EXIT
    xor edi, edi
    syscall
