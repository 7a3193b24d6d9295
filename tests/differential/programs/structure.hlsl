//// structs
struct Light { float3 colour; float range[2]; int kind; };
struct Scene { Light lights[2]; float ambient; };

void Test(float4 a, float4 b, float4 c)
{
    Light light = { a.xyz, { b.x, b.y }, 3 };
    Scene scene = (Scene)0;
    scene.lights[1] = light;
    scene.lights[1].range[0] += 2;
    Scene copy = scene;
    scene.lights[1].colour = 9;
    Check(float4(copy.lights[1].colour, copy.lights[1].range[0]));
    Check(float4(copy.lights[0].colour.x, copy.lights[1].kind, copy.ambient, light.range[0]));
}

//// flat-lists
struct Mixed { float first; float2 middle; float last; };

void Test(float4 a, float4 b, float4 c)
{
    float2 points[3] = { a.x, a.y, b.x, b.y, c.x, c.y };
    Mixed mixed = { a.x, b.y, b.z, c.w };
    float weights[] = { 0.25, 0.5, a.z };
    Check(float4(points[1], points[2]));
    Check(float4(mixed.first, mixed.middle, mixed.last));
    Check(float4(weights[0], weights[1], weights[2], 0));
}

//// arrays
// GLSL ES 3.00 has no arrays of arrays, and SPIRV-Cross does not work around that.
#ifdef __SLANG__
struct Row { float cells[3]; };
#define ROWS_OF_THREE(name) Row name[2]
#define ROW(name, y) name[y].cells
#else
#define ROWS_OF_THREE(name) float name[2][3]
#define ROW(name, y) name[y]
#endif
static const int Size = 1 + 2;
static const float Kernel[Size] = { 0.25, 0.5, 0.125 };
float Sum(float values[Size]) { values[0] += values[1]; return values[0] + values[2]; }
void Reverse(inout float values[3]) { float first = values[0]; values[0] = values[2]; values[2] = first; }

void Test(float4 a, float4 b, float4 c)
{
    ROWS_OF_THREE(grid);
    for (int y = 0; y < 2; y++)
        for (int x = 0; x < 3; x++) ROW(grid, y)[x] = a[x] * b[y];
    int i = int(abs(c.x) * 1.4);
    float row[3] = ROW(grid, 1);
    Reverse(row);
    Check(float4(ROW(grid, 0)[i], row[i], Sum(ROW(grid, 0)), Kernel[i]));
}

//// methods
#ifdef __SLANG__
#define MUTATING [mutating]
#else
#define MUTATING
#endif
struct Counter
{
    float total;
    int count;
    float Mean() { return total / Divisor(); }
    float Divisor() { return this.count + 1; }
    MUTATING void Add(float value) { total += value; count++; }
    static float Twice(float x) { return 2 * x; }
};

void Test(float4 a, float4 b, float4 c)
{
    Counter counter = { a.x, 0 };
    counter.Add(b.x);
    counter.Add(b.y);
    Check(float4(counter.total, counter.count, counter.Mean(), Counter::Twice(c.x)));
}

//// struct-inside-a-function
void Test(float4 a, float4 b, float4 c)
{
    struct generated__wrapper_0
    {
        float Wave(float x) { return Shape(x) * 2; }
        float Shape(float x) { return x * x - 1; }
        void Split(float4 v, out float2 low, out float2 high) { low = v.xy * Wave(v.x); high = v.zw; }
    };
    generated__wrapper_0 __wrapper;
    float2 low, high;
    __wrapper.Split(a, low, high);
    Check(float4(low, high) + __wrapper.Wave(b.x));
}

//// inheritance
struct Lamp { float power; float Doubled() { return power * 2; } };
struct Spot : Lamp { float angle; float Both() { return power + angle; } };

void Test(float4 a, float4 b, float4 c)
{
    Spot spot;
    spot.power = a.x;
    spot.angle = b.x;
    Check(float4(spot.power, spot.angle, spot.Doubled(), spot.Both()));
}

//// overloads-and-defaults
float Pick(float x) { return x + 10; }
float Pick(float2 v) { return v.y + 20; }
float Pick(int i) { return i + 30; }
float Pick(bool p) { return p ? 40 : 50; }
float Scale(float x, float by = 2, float offset = 0.5) { return x * by + offset; }

void Test(float4 a, float4 b, float4 c)
{
    Check(float4(Pick(a.x), Pick(a.xy), Pick(int(a.x * 4)), Pick(a.x > 0)));
    Check(float4(Scale(a.x), Scale(a.x, 3), Scale(a.x, 3, b.x), 0));
}

//// out-parameters
void Swap(inout float x, inout float y) { float t = x; x = y; y = t; }
void Parts(float4 v, out float2 low, out float sum) { low = v.xy; sum = v.z + v.w; }
void Halve(inout int n) { n /= 2; }
float Spoil(float x) { x *= 3; return x; }

void Test(float4 a, float4 b, float4 c)
{
    float4 values[2] = { a, b };
    int i = 0;
    Swap(a.x, a.w);
    Swap(values[i++].y, c.z);
    Parts(b, c.yx, b.w);
    Check(a); Check(b); Check(c); Check(values[0] + i);
    int whole = int(a.x * 5);
    Halve(whole);
    Check(float4(whole, Spoil(a.y), a.y, 0));
}

//// statics
static const float Turn = 2 * acos(-1.0);
static const float3 Axis = normalize(float3(1, 2, 2));
static float State = 0.5;
float Next() { State = State * 1.5 + 1; return State; }

void Test(float4 a, float4 b, float4 c)
{
    float first = Next(), second = Next();
    State *= a.x;
    Check(float4(first, second, Next(), Axis.y * Turn));
}

//// namespaces-and-typedefs
typedef float3 Colour;
float Lift(float x) { return x - 1; }
namespace Maths
{
    static const float Step = 0.25;
    Colour Lift(Colour x) { return x + Step; }
    namespace Inner { float Lift(float x) { return x * Step; } }
}

void Test(float4 a, float4 b, float4 c)
{
    Colour colour = Maths::Lift(a.xyz);
    Check(float4(colour, Maths::Inner::Lift(b.x) + Lift(c.x)));
}

//// names-that-glsl-reserves
float filter(float smooth) { return smooth * 2; }

void Test(float4 a, float4 b, float4 c)
{
    float4 input = a, output = b, mix = c, texture = a * b;
    float gl_Position = a.x, vec3 = a.y, main = a.z, fract = frac(a.w), mod = b.x, flat = b.y, common = b.z, a__b = b.w;
    Check(lerp(input, output, mix) + texture);
    Check(float4(gl_Position + vec3, main + fract, mod + flat, filter(common) + a__b));
}

//// scopes
static float Gain = 2;
float Amplify(float x) { return x * Gain; }

void Test(float4 a, float4 b, float4 c)
{
    float x = a.x;
    {
        float x = b.x;
        x += 1;
        Check(x);
    }
    { for (int x = 0; x < 2; x++) Check(x); }
    for (int i = 0; i < 2; i++) x += i;
    for (i += 3; i < 7; i++) x += i;
    float Gain = 3;
    Check(x * Gain + Amplify(x));
}

//// loops
void Test(float4 a, float4 b, float4 c)
{
    float4 sum = 0;
    int n = int(abs(a.x) * 4);
    [loop] for (int i = 0, j = 8; i < j; i++, j--)
    {
        if (i == n) continue;
        if (sum.x > 3) break;
        sum += b * i + j;
    }
    Check(sum);
    while (n > 0) { sum *= 0.5; n -= 2; }
    do { sum += c; if (sum.y > 0) continue; sum.z += 1; } while (++n < 3);
    Check(sum);
    for (float t = 0; t < 1; t += 0.25) sum.w += t;
    for (;;) { if (++n > 5) break; }
    Check(sum + n);
}

//// switches
static const int Last = 3;
float4 Choose(int kind, float4 v)
{
    switch (kind)
    {
        case -1: return -v;
        case 0:
        case 1: { float k = kind + 2; v *= k; break; }
        default: v = v.wzyx; break;
        case Last: if (v.x > 0) break; v += 1; break;
    }
    return v;
}

void Test(float4 a, float4 b, float4 c)
{
    for (int i = -2; i < 5; i++) Check(Choose(i + int(a.x), b));
}

//// macros
#define SCALE (BASE * 2)
#define BASE 1.5
#define SWIZZLE(v, low, high) v.low##high
#define FIRST(x, ...) (x + Add(__VA_ARGS__))
#if defined(BASE) && 2 * 3 > 5
#define SUM(x, y, z) FIRST(x, y, z)
#else
#error The condition holds
#endif
float4 Add(float4 x, float4 y) { return x + 2 * y; }

void Test(float4 a, float4 b, float4 c)
{
    Check(SWIZZLE(a, zy, xw) * SCALE);
    Check(SUM(a, b, c));
}

//// value-noise
float Hash(int2 cell) { uint h = asuint(cell.x * 374761393 + cell.y * 668265263); return ((h ^ h >> 13) & 1023u) / 1023.0; }
float Noise(float2 p)
{
    int2 i = int2(floor(p));
    float2 f = frac(p), u = f * f * (3 - 2 * f);
    return lerp(lerp(Hash(i), Hash(i + int2(1, 0)), u.x), lerp(Hash(i + int2(0, 1)), Hash(i + 1), u.x), u.y);
}

void Test(float4 a, float4 b, float4 c)
{
    float sum = 0, weight = 0.5;
    float2 p = a.xy * 3;
    for (int octave = 0; octave < 4; octave++)
    {
        sum += weight * Noise(p);
        p = mul(float2x2(1.5, 1.25, -1.25, 1.5), p);
        weight *= 0.5;
    }
    Check(sum);
}
