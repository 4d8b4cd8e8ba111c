# Builds example.exe, a PS-X EXE, from this folder and the output of "orrery bake .. --target psx".
BAKED ?= ../baked/psx
OUT ?= ../baked
CROSS ?= mipsel-linux-gnu-
CFLAGS = -std=c89 -pedantic -Wall -Wextra -O2 -march=r3000 -mabi=32 -mfp32 -msoft-float -mno-abicalls -fno-pic -G0 \
    -mno-check-zero-division -ffreestanding -fno-stack-protector -fno-asynchronous-unwind-tables

$(OUT)/example.exe: main.c start.s psx.ld $(OUT)/data.s $(BAKED)/manifest.json
	$(CROSS)gcc $(CFLAGS) -I$(BAKED) -Wa,-I$(BAKED)/yaroze -nostdlib -static -no-pie -Wl,--build-id=none -T psx.ld \
	    main.c start.s $(OUT)/data.s -o $(OUT)/example.elf
	$(CROSS)objcopy -O binary $(OUT)/example.elf $@

# In place of siocons, the program's own image has each file at its load address.
$(OUT)/data.s: $(BAKED)/yaroze/COMMON.SIO
	tr -d '\r' <$< | awk 'BEGIN { print ".section .files, \"a\"" } \
	    $$2 == "dload" { printf ".org 0x%s - 0x80090000\n.incbin \"%s\"\n", $$4, $$3 }' >$@
