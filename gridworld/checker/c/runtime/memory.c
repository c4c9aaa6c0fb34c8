// Part of recorder.c. Every block of a student's memory, with who made it and who freed it.
//
// A block has a margin on each side. AddressSanitizer stops the first touch of a margin.
// Without it, we look for margins that have been written on.

#ifdef SANITIZED
void __asan_poison_memory_region(const volatile void *start, size_t size);
#define forbid __asan_poison_memory_region
#else
#define SANITIZED 0
#define forbid(start, size) (void)0
#endif

#define MOST_BYTES ((size_t)256 << 20)
#define MOST_KEPT ((size_t)32 << 20)  // of freed blocks, which are kept to catch a later use
#define BUCKETS 1024

struct block {
    unsigned char *start;
    size_t count, size, margin;  // `count` items of `size` bytes
    enum maker maker;
    void *whole;
    int row;
    int made_at, freed_at, dropped_at;  // lines
    const char *name;                   // of a variable that held it
    const char *label;                  // what variables.c calls it,
    unsigned char *seen;                // and what it last saw in it
    bool zeroed, freed;
    struct block *same_bucket, *older, *newer;
};

static struct block *buckets[BUCKETS], *newest;
static size_t live_bytes, kept_bytes;
static bool has_made[BY_CELL_MATRIX + 1];

static size_t bytes_of(struct block *b) { return b->count * b->size; }
static size_t cost_of(struct block *b) { return bytes_of(b) + 2 * b->margin + sizeof *b; }
static struct block **bucket_of(const void *start) {
    return &buckets[(uintptr_t)start / 16 * 2654435761u / 256 % BUCKETS];
}

static struct block *block_at(const void *start) {
    struct block *b = *bucket_of(start);
    while (b && b->start != start) b = b->same_bucket;
    return b;
}

static struct block *whole_of(struct block *b) {
    struct block *whole = b->whole ? block_at(b->whole) : NULL;
    return whole ? whole : b;
}

static struct block *new_block(enum maker maker, size_t count, size_t size) {
    if (size && count > MOST_BYTES / size) FAIL("memory");
    // Wide enough for a row number that is used as a column, and the other way round.
    size_t side = maze.height > maze.width ? maze.height : maze.width;
    size_t margin = maker >= BY_BOOL_MATRIX ? 64 + (side * size + 15) / 16 * 16 : 64;
    struct block made = {.count = count, .size = size, .margin = margin, .maker = maker};
    if ((live_bytes += cost_of(&made)) > MOST_BYTES) FAIL("memory");
    spend(count * size / 16);  // so that a new matrix for each cell is seen to be slow
    has_made[maker] = true;
    struct block *b = malloc(cost_of(&made) + 16);
    if (!b) FAIL("memory");
    *b = made;
    b->start = (unsigned char *)b + (sizeof *b + 15) / 16 * 16 + margin;
    b->row = -1;
    b->made_at = line;
    memset(b->start - margin, GW_RUBBISH, bytes_of(b) + 2 * margin);
    forbid(b->start - margin, margin);
    forbid(b->start + bytes_of(b), margin);
    b->same_bucket = *bucket_of(b->start);
    *bucket_of(b->start) = b;
    b->older = newest;
    if (newest) newest->newer = b;
    return newest = b;
}

// Ends the run if this address is in a freed block, or in a margin.
static void blame_address(const unsigned char *address) {
    for (struct block *b = newest; b; b = b->older) {
        unsigned char *end = b->start + bytes_of(b);
        if (address < b->start - b->margin || address >= end + b->margin) continue;
        struct block *whole = whole_of(b);
        if (b->freed) FAIL("freed %d %d %d", b->maker, whole->made_at, b->freed_at);
        long offset = (long)(address - b->start), size = b->size ? (long)b->size : 1;
        long index = offset >= 0 ? offset / size : -((size - 1 - offset) / size);
        FAIL("beyond %d %d %d %ld %ld", b->maker, whole->made_at, b->row, index, (long)b->count);
    }
}

static void check_margins(struct block *b) {
    unsigned char *before = b->start - 1, *after = b->start + bytes_of(b);
    for (size_t n = 0; !SANITIZED && n < b->margin; n++) {
        if (after[n] != GW_RUBBISH) blame_address(after + n);
        if (*(before - n) != GW_RUBBISH) blame_address(before - n);
    }
}

static void check_all_margins(void) {
    int most = depth > 0 ? 24 : -1;  // while it runs, only the newest, so as to be quick
    for (struct block *b = newest; b && most--; b = b->older) {
        if (!b->freed) check_margins(b);
    }
}

static struct block *expected(enum maker maker, void *start, const char *function) {
    struct block *b = block_at(start);
    if (!b) FAIL("%s %s %d", start ? "unmade" : "null-argument", function, maker);
    if (b->freed) FAIL("freed-argument %s %d %d %d", function, b->maker, b->made_at, b->freed_at);
    if (b->maker != maker) FAIL("wrong-maker %s %d %d", function, b->maker, b->made_at);
    return b;
}

static void release(struct block *b) {
    struct block **link = bucket_of(b->start);
    while (*link != b) link = &(*link)->same_bucket;
    *link = b->same_bucket;
    if (b->older) b->older->newer = b->newer;
    *(b->newer ? &b->newer->older : &newest) = b->older;
    free(b);
}

void gw_delete(enum maker maker, void *start, const char *function) {
    struct block *b = expected(maker, start, function);
    check_margins(b);
    live_bytes -= cost_of(b);
    if (kept_bytes > MOST_KEPT) {
        release(b);
        return;
    }
    kept_bytes += cost_of(b);
    b->freed = true;
    b->freed_at = line;
    memset(b->start, GW_RUBBISH, bytes_of(b));
    forbid(b->start, bytes_of(b));
}

void *gw_new(enum maker maker, size_t count, size_t size, void *whole, int row) {
    struct block *b = new_block(maker, count, size);
    b->whole = whole;
    b->row = row;
    b->zeroed = true;
    return memset(b->start, 0, bytes_of(b));
}

size_t gw_expect(enum maker maker, void *start, const char *function) {
    return expected(maker, start, function)->count;
}

void *gw_malloc(size_t size) { return new_block(BY_MALLOC, size, 1)->start; }

void *gw_calloc(size_t count, size_t size) {
    if (size && count > MOST_BYTES / size) FAIL("memory");
    return gw_new(BY_MALLOC, count * size, 1, NULL, -1);
}

void gw_free(void *start) {
    if (start) gw_delete(BY_MALLOC, start, "free");
}

void *gw_realloc(void *start, size_t size) {
    size_t old = start ? gw_expect(BY_MALLOC, start, "realloc") : 0;
    void *grown = gw_malloc(size);
    if (old) memcpy(grown, start, old < size ? old : size);
    gw_free(start);
    return grown;
}

static void record_leaks(void) {
    int most = 200;
    for (struct block *b = newest; b && most; b = b->older) {
        if (b->freed || b->whole) continue;
        record("leak %d %d %d %s", b->maker, b->made_at, b->dropped_at, b->name ? b->name : "");
        most--;
    }
}
