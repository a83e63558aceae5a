using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Wherefore
{
    /// <summary>Lists a world's mistakes. One file cannot be checked alone, since it may name what is in another.</summary>
    [CustomEditor(typeof(WhereforeWorld))]
    internal sealed class WorldEditor : Editor
    {
        private ContentProblem[] problems;

        public override void OnInspectorGUI()
        {
            bool isChanged = DrawDefaultInspector();
            if (GUILayout.Button("Check the content again") || isChanged || problems == null)
            {
                using var checker = new World(null, 0);
                var content = ((WhereforeWorld)target).content.Where(each => each != null);
                problems = checker.CheckContent(content.Select(each => each.File).ToArray());
            }
            foreach (ContentProblem problem in problems)
            {
                string message = $"{problem.File}:{problem.Line}: {problem.Message}";
                EditorGUILayout.HelpBox(message, problem.Warning ? MessageType.Warning : MessageType.Error);
                if (GUILayout.Button("Open at its line"))
                    AssetDatabase.OpenAsset(AssetDatabase.LoadMainAssetAtPath(problem.File), (int)problem.Line);
            }
        }
    }
}
