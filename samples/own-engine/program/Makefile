# Bakes the project, builds game.exe from the headers that the bake wrote, and puts both on a disc.
ORRERY ?= orrery
CROSS ?= mipsel-linux-gnu-
# The folder of orrery_level.c, which is found from the command: in an installed Orrery, or in a checkout.
PREFIX = $(dir $(realpath $(shell command -v $(ORRERY))))../..
READER ?= $(firstword $(wildcard $(PREFIX)/share/orrery/c $(PREFIX)/runtime/c))
CFLAGS = -std=c89 -pedantic -Wall -Wextra -O2 -march=r3000 -mabi=32 -mfp32 -msoft-float -mno-abicalls -fno-pic -G0 \
    -mno-check-zero-division -ffreestanding -fno-stack-protector -fno-asynchronous-unwind-tables -fno-strict-aliasing

.PHONY: disc
disc:
	$(ORRERY) bake .. --quiet --target psx
	$(CROSS)gcc $(CFLAGS) $(DEFINES) -I../baked/psx -I$(READER) -nostdlib -static -no-pie -Wl,--build-id=none -T psx.ld \
	    start.s *.c $(READER)/orrery_level.c -o game.elf
	$(CROSS)objcopy -O binary game.elf game.exe
	$(ORRERY) bake .. --quiet --disc
