// A float3x3 crosses from the vertex stage to the pixel stage in three
// registers, one column each. Try writing row_major before it.
float4x4 World;
float4x4 WorldViewProjection;

struct Varyings
{
    float4 Position : SV_Position;
    float2 UV : TEXCOORD0;
    float3x3 Frame : TEXCOORD1;
};

Varyings VS(float4 position : POSITION0, float2 uv : TEXCOORD0,
            float3 tangent : TANGENT0, float3 binormal : BINORMAL0, float3 normal : NORMAL0)
{
    Varyings output;
    output.Position = mul(position, WorldViewProjection);
    output.UV = uv;
    output.Frame = mul(float3x3(tangent, binormal, normal), (float3x3)World);
    return output;
}

float4 PS(Varyings input) : COLOR0
{
    float2 bumps = 0.4 * sin(input.UV * float2(100.53, 50.27));
    float3 normal = normalize(mul(float3(bumps, 1), input.Frame));
    return float4(0.5 + 0.5 * normal, 1);
}

technique Main
{
    pass P0
    {
        VertexShader = compile vs_3_0 VS();
        PixelShader = compile ps_3_0 PS();
    }
}
