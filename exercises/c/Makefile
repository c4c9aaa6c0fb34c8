# `make` builds every program, and `make solveBfs` builds one.
# To find memory errors as it runs:  make clean; make SANITIZE=-fsanitize=address,undefined

CFLAGS = -std=gnu11 -Wall -g $(SANITIZE)
PROGRAMS = solveBfs solveDfs solveDfsBacktrack solveKeepLeft

all: $(PROGRAMS)

$(PROGRAMS): %: %.c lab.c main.c $(wildcard *.h)
	$(CC) $(CFLAGS) -o $@ $< lab.c main.c

clean:
	rm -rf $(PROGRAMS) $(PROGRAMS:=.exe) $(PROGRAMS:=.dSYM)

.PHONY: all clean
