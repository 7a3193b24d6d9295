// Noise and black bodies, for the nodes and under the names that Unreal has for them. The patterns are our own.

// Three numbers from 0 to 1 for a cell of space. Cells repeat after Period, unless that is 0.
float3 PreviewHash(float3 Cell, float Period)
{
    uint3 H = (uint3)(int3)(Period > 0.0 ? Cell - Period * floor(Cell / Period) : Cell) * 1664525u + 1013904223u;
    H += H.yzx * H.zxy;
    H ^= H >> 16u;
    H += H.yzx * H.zxy;
    return (float3)(H >> 8u) / 16777216.0;
}

float PreviewSlope(float3 P, float3 Cell, float Period) { return dot(PreviewHash(Cell, Period) * 2.0 - 1.0, P - Cell); }

float PreviewGradientNoise(float3 P, float Period)
{
    float3 C = floor(P), T = smoothstep(0.0, 1.0, P - C);
    float2 E = float2(0.0, 1.0);
    float4 Near = float4(PreviewSlope(P, C, Period), PreviewSlope(P, C + E.yxx, Period),
        PreviewSlope(P, C + E.xyx, Period), PreviewSlope(P, C + E.yyx, Period));
    float4 Far = float4(PreviewSlope(P, C + E.xxy, Period), PreviewSlope(P, C + E.yxy, Period),
        PreviewSlope(P, C + E.xyy, Period), PreviewSlope(P, C + E.yyy, Period));
    float4 Z = lerp(Near, Far, T.z);
    float2 Y = lerp(Z.xy, Z.zw, T.y);
    return 1.5 * lerp(Y.x, Y.y, T.x);
}

// The nearest of the points that the cells hold, and the distance to it.
float4 PreviewVoronoi(float3 P, float Period)
{
    float4 Best = 8.0;
    for (int Index = 0; Index < 8; Index++)
    {
        float3 Cell = floor(P) + float3(Index & 1, (Index >> 1) & 1, Index >> 2);
        float3 Seed = Cell + (PreviewHash(Cell, Period) - 0.5) * 0.5;
        if (distance(Seed, P) < Best.w) Best = float4(Seed, distance(Seed, P));
    }
    return Best;
}

float PreviewNoise(float3 P, float Levels, float LevelScale, bool bTurbulence, bool bVoronoi, float Period)
{
    float Sum = 0.0, Scale = 1.0;
    for (int Level = 0; Level < min(Levels, 10.0); Level++)
    {
        float Value = bVoronoi ? PreviewVoronoi(P * Scale, Period * Scale).w * 2.0 - 1.0
            : PreviewGradientNoise(P * Scale, Period * Scale);
        Sum += (bTurbulence ? abs(Value) : Value) / Scale;
        Scale *= LevelScale;
    }
    return Sum;
}

float3 PreviewVectorNoise(float3 P, float Period)
{
    return float3(PreviewGradientNoise(P, Period), PreviewGradientNoise(P + 31.0, Period),
        PreviewGradientNoise(P + 67.0, Period));
}

// Krystek's fit of the Planckian locus, with a luminance of 1 at 2500 K that grows with the fourth power.
float3 PreviewBlackBody(float T)
{
    float U = (0.860117757 + 1.54118254e-4 * T + 1.28641212e-7 * T * T) / (1.0 + 8.42420235e-4 * T + 7.08145163e-7 * T * T);
    float V = (0.317398726 + 4.22806245e-5 * T + 4.20481691e-8 * T * T) / (1.0 - 2.89741816e-5 * T + 1.61456053e-7 * T * T);
    float3 XYZ = float3(1.5 * U / V, 1.0, (2.0 - 0.5 * U - 5.0 * V) / V);
    float3x3 ToRgb = float3x3(3.2404542, -1.5371385, -0.4985314, -0.969266, 1.8760108, 0.041556, 0.0556434, -0.2040259, 1.0572252);
    return mul(ToRgb, XYZ) * Pow4(T / 2500.0);
}

float3 MaterialExpressionBlackBody(float T) { return PreviewBlackBody(T); }
float PseudoRandom(float2 Pixel) { return PreviewHash(float3(floor(Pixel * 16.0), 0.0), 0.0).x; }
float RandFast(uint2 Pixel, float Seed = 0.0) { return PreviewHash(float3(Pixel, Seed), 0.0).x; }
float GradientNoise3D_ALU(float3 P, bool bTiling, float Period) { return PreviewGradientNoise(P, bTiling ? Period : 0.0); }
#define GradientNoise3D_TEX GradientNoise3D_ALU
#define ValueNoise3D_ALU GradientNoise3D_ALU
float SimplexNoise3D_TEX(float3 P) { return PreviewGradientNoise(P, 0.0); }
#define FastGradientPerlinNoise3D_TEX SimplexNoise3D_TEX
float4 VoronoiNoise3D_ALU(float3 P, int Quality, bool bTiling, float Period, bool bDistanceOnly)
{
    return PreviewVoronoi(P, bTiling ? Period : 0.0);
}

float MaterialExpressionNoise(float3 P, float Scale, int Quality, int Function, bool bTurbulence, uint Levels, float Low,
    float High, float LevelScale, float FilterWidth, bool bTiling, float Period)
{
    return lerp(Low, High, PreviewNoise(P * Scale, Levels, LevelScale, bTurbulence, Function == 5, bTiling ? Period : 0.0));
}

float4 MaterialExpressionVectorNoise(float3 P, int Quality, int Function, bool bTiling, float Size)
{
    float Period = bTiling ? Size : 0.0;
    if (Function == 0) return float4(PreviewHash(floor(P), Period), 0.0);
    if (Function == 4) return PreviewVoronoi(P, Period);
    return float4(PreviewVectorNoise(P, Period), PreviewGradientNoise(P + 101.0, Period));
}
