/* Prints JSON. Each value takes its key, which is null in an array. */
#ifndef JSON_H
#define JSON_H

#include <inttypes.h>

#include "support.h"

static bool needs_comma;

static void key(const char *name) {
    if (needs_comma) putchar(',');
    if (name) printf("\"%s\":", name);
    needs_comma = true;
}

static void begin(const char *name, char bracket) {
    key(name);
    putchar(bracket);
    needs_comma = false;
}

static void end(char bracket) {
    putchar(bracket);
    needs_comma = true;
}

static void literal(const char *name, const char *value) {
    key(name);
    fputs(value, stdout);
}

/* Prints null unless the value is there, and tells whether the caller should print it. */
static bool present(const char *name, bool is_present) {
    if (!is_present) literal(name, "null");
    return is_present;
}

static bool object(const char *name, bool is_present) {
    if (present(name, is_present)) begin(name, '{');
    return is_present;
}

static void boolean(const char *name, bool value) { literal(name, value ? "true" : "false"); }

static void number(const char *name, uint64_t value) {
    key(name);
    printf("%" PRIu64, value);
}

static void number_unless(const char *name, uint64_t value, uint64_t missing) {
    if (present(name, value != missing)) number(name, value);
}

static void text(const char *name, const char *value) {
    if (!present(name, *value)) return;
    begin(name, '"');
    for (const unsigned char *at = (const unsigned char *)value; *at; at++)
        printf(*at < ' ' || *at == '"' || *at == '\\' ? "\\u%04x" : "%c", *at);
    end('"');
}

/* The reader turns {"#Dim": 1} into the name of that enumerant. */
static void tagged(const char *name, const char *tag, uint64_t value) {
    begin(name, '{');
    number(tag, value);
    end('}');
}

/* An array, with a `statement` for each `i` below the count. */
#define EACH(name, count, statement)                                                               \
    do {                                                                                           \
        begin(name, '[');                                                                          \
        for (uint32_t i = 0; i < (count); i++) statement;                                          \
        end(']');                                                                                  \
    } while (0)

static void numbers(const char *name, const uint32_t *values, uint32_t count) {
    EACH(name, count, number(NULL, values[i]));
}

#endif
