<model unit="inch" xmlns:m="http://schemas.microsoft.com/3dmanufacturing/material/2015/02" requiredextensions="m">
<resources>
<basematerials id="3"><base displaycolor="#123456"/></basematerials>
<m:colorgroup id="4"><m:color color="#FF0000"/><m:color color="#0000FF"/></m:colorgroup>
<m:texture2d id="5" path="model" tilestyleu="mirror"/>
<m:texture2dgroup id="6" texid="5"><m:tex2coord u="0.5" v="2"/></m:texture2dgroup>
<object id="1" pid="3" pindex="0"><mesh>
<vertices><vertex x="0" y="0" z="0"/><vertex x="1" y="0" z="0"/><vertex x="0" y="0" z="2"/></vertices>
<triangles><triangle v1="0" v2="1" v3="2"/><triangle v1="0" v2="2" v3="1" pid="4" p1="0" p2="1" p3="1"/>
<triangle v1="1" v2="2" v3="0" pid="6" p1="0"/></triangles>
</mesh></object>
<object id="2"><components><component objectid="1" transform="1 0 0 0 1 0 0 0 1 5 0 0"/></components></object>
</resources>
<build><item objectid="2"/></build>
</model>
