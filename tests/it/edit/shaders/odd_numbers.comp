// build: vulkan1.3
// Arithmetic and constants that naga refuses, or works out in another way.
#version 450

layout(constant_id = 0) const int STEP = 3;
layout(constant_id = 1) const int LENGTH = 4;
layout(local_size_x_id = 2) in;

layout(binding = 0) buffer Results { int results[]; };
layout(binding = 1) readonly buffer Given { int given[]; };

struct Pair { int first; vec2 second; };
const ivec2 STEPS = ivec2(STEP, 2 * STEP + 1);
shared int totals[LENGTH + 1];

int next = 0;
void put(int value) { results[next++] = value; }

void main() {
    int large = given[1];
    put(large % 7);
    put((ivec2(large, given[2]) % STEPS).y);
    put(findMSB(uint(large)) + bitCount(uint(large)));

    float whole, part = modf(float(large) / 4096.0, whole);
    put(int(whole) + int(part * 64.0));
    put(int(normalize(-whole) + reflect(whole, 1.0)));
    put(int(min(1.0 / 0.0, whole)));

    Pair pairs[2] = { Pair(large, vec2(1, 2)), Pair(given[3], vec2(3, 4)) };
    Pair one = pairs[0], other = pairs[1];
    put(((large & 4) != 0 ? one : other).first);

    for (int turn = 0; turn <= LENGTH; turn++) {
        totals[turn] = 0;
        switch (turn) {
        case 1: totals[turn] += 10;
        case 2: totals[turn] += 100; break;
        case 0: default: totals[turn] += STEP > 2 ? 1000 : 2000; break;
        case 3: totals[turn] -= 1;
        }
        put(totals[turn]);
    }
}
