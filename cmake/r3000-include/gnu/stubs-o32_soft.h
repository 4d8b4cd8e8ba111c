// Debian's MIPS headers include this file for soft-float builds, but do not ship it.
