using UnityEngine;

namespace Wherefore
{
    /// <summary>One <c>.toml</c> or <c>.ftl</c> file, as its importer has made it an asset.</summary>
    public sealed class WhereforeContent : ScriptableObject
    {
        [SerializeField, HideInInspector] private string path = "";
        [SerializeField, HideInInspector] private byte[] bytes = { };

        /// <summary>To make a world of. Its name is the file's path in the project.</summary>
        public ContentFile File => new ContentFile(path, bytes);

        /// <summary>From UTF-8. The path says which language an <c>.ftl</c> file is for, and appears in errors.</summary>
        public static WhereforeContent From(string path, byte[] bytes)
        {
            var content = CreateInstance<WhereforeContent>();
            (content.path, content.bytes) = (path, bytes);
            return content;
        }
    }
}
