// The least of Unity that the package touches, with the names and shapes that Unity's scripting reference gives.
using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public class Object
    {
        public static readonly List<Object> Kept = new List<Object>();
        public string name { get; set; } = "";
        public static void DontDestroyOnLoad(Object target) => Kept.Add(target);
        public static void Destroy(Object obj) => obj.name = "destroyed";
    }

    public class GameObject : Object { public void SetActive(bool value) { } }
    public class Transform : Object { public Transform parent => null; }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : ScriptableObject => Activator.CreateInstance<T>();
    }

    public class MonoBehaviour : Object
    {
        public bool enabled { get; set; } = true;
        public bool isActiveAndEnabled => enabled;
        public GameObject gameObject { get; } = new GameObject();
        public Transform transform { get; } = new Transform();
    }

    public static class Time { public static float deltaTime => 0.25f; }

    public static class Debug
    {
        public static readonly List<string> Log = new List<string>();
        public static void LogWarning(object message, Object context) => Log.Add(message.ToString());
        public static void LogException(Exception exception, Object context) => Log.Add(exception.Message);
    }

    public static class GUILayout { public static bool Button(string text) => true; }
    public enum RuntimeInitializeLoadType { SubsystemRegistration }

    public sealed class SerializeField : Attribute { }
    public sealed class HideInInspector : Attribute { }
    public sealed class DisallowMultipleComponent : Attribute { }
    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) { } }
    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
    public sealed class MinAttribute : Attribute { public MinAttribute(float min) { } }

    public sealed class DefaultExecutionOrder : Attribute
    {
        public DefaultExecutionOrder(int order) => this.order = order;
        public int order { get; }
    }

    public sealed class RuntimeInitializeOnLoadMethodAttribute : Attribute
    {
        public RuntimeInitializeOnLoadMethodAttribute(RuntimeInitializeLoadType loadType) { }
    }
}

namespace UnityEditor
{
    using UnityEngine;

    public static class AssemblyReloadEvents
    {
        public delegate void AssemblyReloadCallback();
        public static event AssemblyReloadCallback beforeAssemblyReload;
        public static void Raise() => beforeAssemblyReload?.Invoke();
    }

    public sealed class CustomEditor : Attribute { public CustomEditor(Type inspectedType) { } }
    public enum MessageType { Warning, Error }

    public class Editor : ScriptableObject
    {
        public Object target { get; set; }
        public bool DrawDefaultInspector() => false;
        public virtual void OnInspectorGUI() { }
    }

    public static class EditorGUILayout
    {
        public static void HelpBox(string message, MessageType type) => Debug.Log.Add($"{type}: {message}");
    }

    public static class AssetDatabase
    {
        public static Object LoadMainAssetAtPath(string assetPath) => null;

        public static bool OpenAsset(Object target, int lineNumber)
        {
            Debug.Log.Add($"opened at {lineNumber}");
            return true;
        }
    }
}

namespace UnityEditor.AssetImporters
{
    using Object = UnityEngine.Object;

    public sealed class ScriptedImporterAttribute : Attribute
    {
        public ScriptedImporterAttribute(int version, string[] exts) { }
    }

    public sealed class AssetImportContext
    {
        private Object added;
        public string assetPath { get; set; }
        public Object mainObject { get; private set; }
        public void AddObjectToAsset(string identifier, Object obj) => added = obj;
        public void SetMainObject(Object obj) => mainObject = obj == added ? obj : null;
    }

    public abstract class ScriptedImporter : Object { public abstract void OnImportAsset(AssetImportContext ctx); }
}
