; x86-64 Linux, for nasm -f elf64.
default rel

SYS_READ  equ 0
SYS_WRITE equ 1
SYS_EXIT  equ 60
STDIN     equ 0
STDOUT    equ 1
NEWLINE   equ 10

section .bss
character:  resb 1
digits:     resb 16
digits_end:

section .text
global _start

; Digits build up the size in ebx. A letter ends the floor. Anything else is skipped.
_start:
.next_floor:
    xor ebx, ebx
.next_character:
    call read_character
    test eax, eax
    js .finish
    cmp eax, 'A'
    jae .answer
    cmp eax, '0'
    jb .next_character
    imul ebx, ebx, 10
    lea ebx, [rbx + rax - '0']
    jmp .next_character
.answer:
    mov edi, ebx
    mov esi, eax
    call fewest_teams
    call print_number
    jmp .next_floor
.finish:
    mov eax, SYS_EXIT
    xor edi, edi
    syscall

; Gives the next character in eax, or -1 at the end of the input.
read_character:
    mov eax, SYS_READ
    mov edi, STDIN
    lea rsi, [character]
    mov edx, 1
    syscall
    cmp rax, 1
    mov eax, -1
    jne .done
    movzx eax, byte [character]
.done:
    ret

; Takes the size in edi and the piece in esi. Gives the answer in eax.
fewest_teams:
    cmp esi, 'K'
    je .king
    cmp esi, 'N'
    je .knight
    mov eax, edi
    ret
.king:
    cmp edi, 1
    je .one_team
    mov eax, 4
    ret
.knight:
    cmp edi, 2
    jbe .one_team
    mov eax, 2
    ret
.one_team:
    mov eax, 1
    ret

; Prints eax on a line of its own, filling in the digits from the right.
print_number:
    lea rsi, [digits_end - 1]
    mov byte [rsi], NEWLINE
    mov ecx, 10
.next_digit:
    xor edx, edx
    div ecx
    add dl, '0'
    dec rsi
    mov [rsi], dl
    test eax, eax
    jnz .next_digit
    mov eax, SYS_WRITE
    mov edi, STDOUT
    lea rdx, [digits_end]
    sub rdx, rsi
    syscall
    ret
