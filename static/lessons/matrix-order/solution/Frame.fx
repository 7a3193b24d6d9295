float4x4 WorldViewProjection;

void VS(
    inout float4 position : POSITION0,
    float3 tangent : TANGENT0,
    float3 binormal : BINORMAL0,
    float3 normal : NORMAL0,
    out row_major float3x3 frame : TEXCOORD0)
{
    position = mul(position, WorldViewProjection);
    frame = float3x3(tangent, binormal, normal);
}

float4 PS(row_major float3x3 frame : TEXCOORD0) : COLOR0
{
    float3 normal = normalize(mul(float3(0, 0, 1), frame));
    return float4(normal * 0.5 + 0.5, 1);
}

technique Main
{
    pass P0
    {
        VertexShader = compile vs_3_0 VS();
        PixelShader = compile ps_3_0 PS();
    }
}
