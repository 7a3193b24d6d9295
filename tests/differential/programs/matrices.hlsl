//// matrix-products
void Test(float4 a, float4 b, float4 c)
{
    float3x4 m = float3x4(a, b, c);
    float4x2 n = float4x2(c.xy, c.zw, a.xy, a.zw);
    Check(mul(a.xyz, m));
    Check(float4(mul(m, b), mul(a, b)));
    Check(float4(mul(m, n)[2], mul(m, n)[0]));
    Check(mul(transpose(m), m)[1]);
    Check(mul(2.0, m)[2]);
    Check(mul(a, 3.0));
}

//// matrix-components
void Test(float4 a, float4 b, float4 c)
{
    float2x4 m = float2x4(a, b), n = float2x4(c, a);
    Check((m * n)[1]);
    Check((m / n)[0]);
    Check((m + 1)[1]);
    Check((2 - m)[0]);
    Check((-m)[1]);
    Check(max(m, n)[0]);
    Check(lerp(m, n, m)[1]);
    Check(fmod(m, n)[1]);
    Check(frac(m)[0]);
    m *= n;
    m += 0.5;
    Check(m[0]);
}

//// matrix-elements
void Test(float4 a, float4 b, float4 c)
{
    float3x3 m = float3x3(a.xyz, b.xyz, c.xyz);
    int i = int(abs(a.w) * 1.4), j = int(abs(b.w) * 1.4);
    Check(float4(m._m01, m._12, m[2][0], m[i][j]));
    Check(m._m00_m11_m22_m20);
    m._11_23 = m._23_11;
    m[i].zx = c.ww;
    m[j][i] += 1;
    m._m21 = 5;
    Check(float4(m[0], 0)); Check(float4(m[1], 0)); Check(float4(m[2], 0));
}

//// matrix-casts
void Test(float4 a, float4 b, float4 c)
{
    float4x4 m = float4x4(a, b, c, a * b);
    float3x3 upper = (float3x3)m;
    float2x2 square = (float2x2)a;
    float2x3 filled = (float2x3)b.x;
    Check(float4(upper[2], upper[1].z));
    Check(float4(((float4x3)m)[3], ((float2x4)m)[1].w));
    Check(float4(square[1], square[0]));
    Check((float4)square);
    Check(float4(filled[0], filled[1].x));
}

//// determinants
void Test(float4 a, float4 b, float4 c)
{
    Check(float4(determinant(float2x2(a)), determinant(float3x3(a.xyz, b.xyz, c.xyz)), determinant(float4x4(a, b, c, a.wzyx)), 0));
}

//// matrix-order-changes-no-meaning
struct Pair { row_major float2x3 rows; column_major float2x3 columns; };

void Test(float4 a, float4 b, float4 c)
{
    Pair pair;
    pair.rows = float2x3(a.xyz, b.xyz);
    pair.columns = pair.rows;
    Check(float4(pair.columns[1], pair.rows._12));
    Check(float4(mul(pair.rows, c.xyz), mul(pair.columns, c.xyz)));
}

//// matrix-lists
void Test(float4 a, float4 b, float4 c)
{
    float2x3 m = { a.x, a.y, a.z, b.x, b.y, b.z };
    float3x2 n = { a.xy, b.zw, c.yx };
    matrix<float, 2, 2> k = { { 1, 2 }, { 3, a.x } };
    vector<float, 2> v = mul(k, b.xy);
    Check(float4(m[1], m[0].y));
    Check(float4(n[2], n[1]));
    Check(v.xyxy);
}

//// skinning
float4x3 Bone(float4 x, float4 y, float4 z) { return transpose(float3x4(x, y, z)); }

void Test(float4 a, float4 b, float4 c)
{
    float4x3 bones[3] = { Bone(a, b, c), Bone(b, c, a), Bone(c, a, b) };
    int2 indices = int2(abs(a.xy) * 1.4);
    float4x3 skin = 0;
    [unroll] for (int i = 0; i < 2; i++) skin += bones[indices[i]] * b[i];
    Check(float4(mul(c, skin), 1));
    Check(float4(mul(c.xyz, (float3x3)skin), 0));
}
