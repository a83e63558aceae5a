using System.IO;
using UnityEditor.AssetImporters;

namespace Wherefore
{
    /// <summary>Makes an asset of each <c>.toml</c> and <c>.ftl</c> file.</summary>
#if WHEREFORE_SHARED_EXTENSIONS
    // Unity rejects two importers that claim one extension. This one is then chosen file by file.
    [ScriptedImporter(1, null, new[] { "toml", "ftl" })]
#else
    [ScriptedImporter(1, new[] { "toml", "ftl" })]
#endif
    internal sealed class ContentImporter : ScriptedImporter
    {
        public override void OnImportAsset(AssetImportContext context)
        {
            var content = WhereforeContent.From(context.assetPath, File.ReadAllBytes(context.assetPath));
            context.AddObjectToAsset("content", content);
            context.SetMainObject(content);
        }
    }
}
